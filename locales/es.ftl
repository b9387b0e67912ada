### The Spanish catalogue of Trivia Challenge. It is model-written, from en.ftl.

## Lists

list-separator = { ", " }
digit-group-separator = { "." }
and-a-half = { ",5" }

## Modes, scores and teams

mode-classic = Clásico
mode-crorepati = Crorepati
mode-practice = Práctica
mode-party = Fiesta
mode-exam = Examen
score-out-of = { $points } de { $length }
team-unnamed = Equipo { $number }

## Why a game can't start, a lifeline can't be used, or a link can't be opened

deal-no-category = Elige al menos una categoría.
deal-too-few-for-crorepati = Crorepati necesita al menos cinco preguntas de cuatro opciones.
deal-too-few-for-turns = Para jugar por turnos, debe haber al menos una pregunta por equipo.
deal-too-many-teams = Pueden jugar hasta 8 equipos por turnos o con pulsadores, y hasta 30 si todos responden.
name-taken = Dos equipos no pueden llamarse igual.
lifeline-used = Ya se usó
lifeline-last-question = No vale en la última pregunta
lifeline-no-spare = No hay otra pregunta
link-cut-short = Este enlace llegó cortado o dañado. Vuelve a pedirlo, o pide el archivo.
link-too-large = Este enlace supera el límite de 2 MB al descomprimirse. Pide el archivo en su lugar.
link-later-version = Este enlace se creó con una versión más reciente. Recarga la página cuando tengas conexión y vuelve a abrirlo.

## Reading files

## What a file was read as. Each follows "read as".

format-unknown = texto
format-blocks = bloques de líneas
format-starred = texto con asteriscos
format-json = JSON
format-yaml = YAML
format-labelled = texto con etiquetas
format-gift = Moodle GIFT
format-moodle-xml = Moodle XML
format-opentriviaqa = OpenTriviaQA
format-table = una tabla
format-list = una lista de preguntas y respuestas
format-anki = una exportación de Anki
format-xlsx = un libro de Excel
format-xls = un libro de Excel 97
format-ods = una hoja de cálculo OpenDocument
format-docx = un documento de Word
format-pdf = un PDF

## Where a problem is. $problem is one or two whole sentences.

place-sheet = Hoja «{ $name }», fila { NUMBER($row, useGrouping: "false") }: { $problem }
place-question = Pregunta { $number }: { $problem }
place-prompt = Pregunta { $number }, «{ $prompt }»: { $problem }
place-question-page = Pregunta { $number }, página { NUMBER($page, useGrouping: "false") }: { $problem }
place-prompt-page = Pregunta { $number }, «{ $prompt }», página { NUMBER($page, useGrouping: "false") }: { $problem }
place-page = Página { NUMBER($page, useGrouping: "false") }: { $problem }
place-also-elsewhere = { $count ->
    [one] { $problem } Ocurre lo mismo en un lugar más.
   *[other] { $problem } Ocurre lo mismo en { $count } lugares más.
}
place-also-lines = { $count ->
    [one] { $problem } Ocurre lo mismo en la línea { NUMBER($lines, useGrouping: "false") }.
   *[other] { $problem } Ocurre lo mismo en las líneas { NUMBER($lines, useGrouping: "false") }.
}
place-also-many = { $problem } Ocurre lo mismo en las líneas { NUMBER($lines, useGrouping: "false") } y en { $more } más.

## Why a whole file gives no questions

problem-too-large = Este archivo ocupa más de 20 MB.
hint-split = Divídelo en archivos más pequeños.
problem-empty = Este archivo está vacío.
hint-empty = Escribe algunas preguntas en él y guárdalo.
problem-not-text = Este archivo no contiene texto.
hint-not-text = Abre un cuestionario guardado como texto, JSON, CSV, hoja de cálculo, Word (.docx) o PDF.
problem-encoding = { $name } no es una codificación.
hint-encoding = Prueba con UTF-8 o windows-1252.
problem-format = { $name } no es un formato.
hint-format = Prueba con labelled, starred o table.
problem-damaged = Este archivo está dañado o incompleto.
hint-damaged = Ábrelo en el programa con el que se creó y vuelve a guardarlo.
problem-unpacks = Este archivo ocupa más de 100 MB al descomprimirse.
problem-many-lines = Este archivo tiene más de 2 millones de líneas.
problem-many-questions = Este archivo tiene más de 100 000 preguntas.
problem-not-a-quiz = No se encontraron preguntas. El contenido parece ser { $format }, pero no un cuestionario: a partir de «{ $text }», nada se lee como una pregunta con opciones.
hint-write-one = Escribe cada pregunta en una línea y, debajo, sus respuestas, una por línea, con un * delante de la correcta.
hint-write-list = Escribe una lista de preguntas, cada una con los campos "question", "options" y "answer".
hint-header = Ponle un encabezado como este: Pregunta, A, B, C, D, Respuesta.
problem-no-questions = No se encontraron preguntas en este archivo, leído como { $format }.
problem-nothing-marked = En este archivo no hay ninguna respuesta marcada como correcta.
hint-flag-first = Pon un * delante de cada opción correcta. Si la correcta es siempre la primera, indícalo con --answers first.
problem-counting = Los números de las respuestas podrían contarse desde 0 o desde 1, y el archivo no lo aclara.
hint-flag-counting = Indícalo con --answers from-0 o --answers from-1, o escribe como respuesta el texto de cada opción correcta.
hint-positions = Si son posiciones, escribe como respuesta la letra de cada opción correcta.
hint-star-or-text = Pon un * delante de cada opción correcta, o escribe su texto como respuesta.

## Kinds of file that are not read

problem-picture = Es una imagen y no se puede leer.
hint-picture = Si muestra una página de preguntas, copia el texto con la cámara de tu teléfono o con Google Lens, y pégalo.
problem-rtf = Es un archivo de texto enriquecido (.rtf) y no se puede leer.
hint-rtf = Guárdalo como texto sin formato o .docx, o copia las preguntas y pégalas.
problem-utf32 = Es texto guardado como UTF-32 y no se puede leer.
hint-utf32 = Guárdalo como UTF-8.
problem-shortcut = Es un acceso directo a un documento de Google y no se puede leer.
hint-shortcut = En Documentos u Hojas de cálculo de Google, elige Archivo, Descargar y luego Word (.docx) o Excel (.xlsx), o pega el texto.
problem-qti = Es un archivo QTI y no se puede leer.
hint-qti = En el programa con el que se creó, exporta o imprime el cuestionario como Word, PDF o texto.
problem-xml = Es XML y no se puede leer.
hint-xml = Exporta las preguntas como texto, CSV, JSON o GIFT.
problem-latex = Es LaTeX y no se puede leer.
hint-latex = Abre en su lugar el PDF que genera.
problem-toml = Es TOML o INI y no se puede leer.
problem-locked = Es un archivo protegido con contraseña y no se puede leer.
hint-locked = Ábrelo, quita la contraseña (en Office: Archivo, Información, Proteger, Cifrar con contraseña) y vuelve a guardarlo.
problem-slides = Es una presentación de diapositivas y no se puede leer.
hint-slides = En PowerPoint o Impress, elige Archivo, Exportar y luego PDF. O copia las preguntas desde la vista de esquema y pégalas.
problem-xlsb = Es un libro binario de Excel (.xlsb) y no se puede leer.
hint-xlsb = En Excel, elige Archivo, Guardar como y luego Libro de Excel (.xlsx).
problem-excel95 = Es un libro de Excel 95 o anterior y no se puede leer.
hint-excel95 = En Excel o LibreOffice, elige Archivo, Guardar como y luego Libro de Excel (.xlsx).
problem-doc = Es un documento antiguo de Word (.doc) y no se puede leer.
hint-doc = En Word o LibreOffice, elige Archivo, Guardar como y luego Documento de Word (.docx).
problem-old-office = Es un archivo de Office antiguo o dañado (.doc, .xls o .ppt) y no se puede leer.
hint-old-office = Ábrelo en el programa con el que se creó y guárdalo como .docx, .xlsx o PDF.
problem-odt = Es un texto OpenDocument (.odt) y no se puede leer.
hint-odt = En LibreOffice, elige Archivo, Guardar como y luego Word (.docx).
problem-iwork = Es un archivo de Pages, Numbers o Keynote y no se puede leer.
hint-iwork = En ese programa, elige Archivo, Exportar a y luego Word, Excel o PDF.
problem-h5p = Es un paquete H5P y no se puede leer.
hint-h5p = Descomprímelo como un archivo zip y abre content/content.json, o copia las preguntas desde el editor de H5P.
problem-anki = Es un paquete de Anki y no se puede leer.
hint-anki = En Anki, elige Archivo, Exportar y luego Notas en texto plano.
problem-course = Es un paquete QTI o de un curso y no se puede leer.
problem-archive = Es un archivo comprimido, y no se identificó en él un cuestionario que abrir.
hint-archive = Descomprímelo y abre el cuestionario que contiene.

## Why one question is left out

problem-no-prompt = Esta pregunta no tiene texto.
problem-empty-option = Una de las opciones de esta pregunta está vacía.
problem-few-options = Esta pregunta tiene menos de dos opciones distintas.
problem-many-options = Esta pregunta tiene más de 10 opciones.
problem-no-such-option = La respuesta de esta pregunta no está entre sus opciones.
problem-answerless = Esta pregunta no tiene respuesta.
hint-give-answer = Escribe su respuesta o marca las opciones correctas.
problem-margin = El margen de esta pregunta es negativo.
hint-margin = Indica el margen de error admitido, por ejemplo, 0.5.
problem-empty-item = Uno de los elementos de esta pregunta está vacío.
problem-few-items = Esta pregunta tiene menos de dos elementos distintos para ordenar o emparejar.
problem-many-items = Esta pregunta tiene más de 20 elementos para ordenar o emparejar.
hint-items = Ponle de 2 a 20 elementos distintos, sin dejar ninguno vacío.
problem-open = Es una pregunta abierta.
problem-ordering = Es una pregunta de ordenar.
problem-matching = Es una pregunta de emparejar.
problem-essay = Es una pregunta de desarrollo.
problem-cloze = Es una pregunta de tipo Cloze.
problem-no-answer = «{ $prompt }» no tiene marcada ninguna respuesta correcta.
hint-no-answer = Pon un * delante de la opción correcta o escribe la respuesta.
problem-no-options = «{ $prompt }» no tiene opciones.
hint-give-options = Ponle una respuesta escrita, u opciones con las correctas marcadas.
problem-no-match = La respuesta «{ $answer }» no coincide con ninguna opción.
hint-no-match = Escribe el número, la letra o el texto exacto de la opción correcta.
problem-several-right = Esta pregunta tiene varias respuestas correctas.
problem-media-dropped = Esta pregunta se conservó sin su imagen o sonido.
problem-exam-dropped = Se omitió el modo «exam».
hint-flag-all = Añade --all para incluir todos los tipos de pregunta, con imágenes y sonido.
problem-pictures = Las opciones de esta pregunta son imágenes.
hint-pictures = Se podrá jugar cuando estén todas. Añade las imágenes o describe cada opción con palabras.
hint-no-prompt = Escribe la pregunta antes de sus opciones.
hint-empty-option = Complétala o quítala.
hint-two-to-ten = Ponle de 2 a 10 opciones distintas.
hint-exact-text = Escribe el texto exacto de la opción correcta.
problem-key =
    La lista de soluciones tiene { $answers ->
        [one] { $answers } respuesta
       *[other] { $answers } respuestas
    } para { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    }, así que no se pueden asociar.
hint-key = Pon el número de cada pregunta delante de su respuesta.
problem-answer-count = { $found ->
    [one] «{ $prompt }» tiene { $found } respuesta, y las demás tienen { $usual }.
   *[other] «{ $prompt }» tiene { $found } respuestas, y las demás tienen { $usual }.
}
hint-answer-count = Ponle tantas respuestas como a las demás, una por línea, y revisa el número de la correcta.
problem-lines-missing = A «{ $text }» le faltan líneas para ser una pregunta completa.
hint-eight-lines = Una pregunta tiene ocho líneas: categoría, pregunta, cuatro respuestas, la respuesta correcta y una explicación.
problem-unfinished = El archivo termina antes de que se complete «{ $text }».

## What was read with a repair or a guess

problem-guessed = Este archivo no está en UTF-8. Se leyó como { $encoding }, pero es una suposición.
hint-utf8 = Si las letras se ven mal, elige otra codificación o guarda el archivo como UTF-8.
problem-bytes = Algunos bytes no son { $encoding } y aparecen como �.
problem-stray-bytes = Este archivo está en UTF-8, salvo unos pocos bytes, que se leyeron como windows-1252.
problem-columns = Esta fila tiene más de 64 columnas. Las demás no se leyeron.
hint-columns = Mueve las preguntas, las opciones y las respuestas a las primeras 64 columnas.
problem-skipped = «{ $text }» no forma parte de una pregunta y se omitió.
hint-skipped = Si pertenece a una pregunta, ponlo antes de sus opciones.
problem-page-header = «{ $text }» se repite como un encabezado o pie de página y se omitió.
hint-page-header = Si pertenece a una pregunta, redáctalo de forma distinta cada vez.
problem-mark = { $look ->
    [highlight] En cada pregunta, se tomó como correcta la única opción resaltada.
    [colour] En cada pregunta, se tomó como correcta la única opción de otro color.
    [bold] En cada pregunta, se tomó como correcta la única opción en negrita.
    [underline] En cada pregunta, se tomó como correcta la única opción subrayada.
    [italic] En cada pregunta, se tomó como correcta la única opción en cursiva.
   *[sign] En cada pregunta, se tomó como correcta la única opción con «{ $sign }».
}
hint-star = Para evitar dudas, pon un * delante de cada opción correcta.
problem-lone-mark = { $look ->
    [star] Solo esta opción tiene un asterisco, así que se tomó como la correcta.
    [highlight] Solo esta opción está resaltada, así que se tomó como la correcta.
    [colour] Solo esta opción es de otro color, así que se tomó como la correcta.
    [bold] Solo esta opción está en negrita, así que se tomó como la correcta.
    [underline] Solo esta opción está subrayada, así que se tomó como la correcta.
    [italic] Solo esta opción está en cursiva, así que se tomó como la correcta.
   *[sign] Solo esta opción tiene «{ $sign }», así que se tomó como la correcta.
}
problem-in-brackets = La letra entre paréntesis de cada pregunta se tomó como su respuesta.
problem-answer-first = La línea que hay entre cada pregunta y sus opciones se tomó como la respuesta.
problem-from-zero = Las opciones están numeradas desde 1, pero las respuestas se cuentan desde 0, y así se leyeron.
hint-from-zero = Para evitar dudas, escribe como respuesta el texto de cada opción correcta.
problem-numbers-are-texts = Cada respuesta es un número que también es el texto de una opción, y se leyó como ese texto.
hint-flag-positions = Si son posiciones, indícalo con --answers from-0 o --answers from-1.
problem-answers-added = Ninguna respuesta coincide con sus opciones, así que cada una se añadió como una opción más.
hint-answers-added = Si las respuestas se refieren a las opciones, escríbelas exactamente igual que ellas.
problem-position-or-text = La respuesta «{ $answer }» podría ser la posición de una opción o su texto. Se leyó como «{ $option }».
hint-letter = Si no es así, escribe la letra de la opción correcta.
problem-other-words = La respuesta «{ $answer }» tiene la etiqueta de una opción, pero otras palabras. Se leyó como «{ $option }».
problem-lone-number = A diferencia de las demás respuestas del archivo, «{ $answer }» no es el texto de una opción. Se leyó como «{ $option }».
problem-disagree = En esta pregunta se indican dos respuestas que no coinciden. Se usó la de su línea de respuesta.
hint-disagree = Quita la incorrecta.
problem-as-cards = Aquí no hay preguntas, así que cada término se tomó como una, y lo que le sigue, como su respuesta.
hint-as-cards = Si son tarjetas, indícalo con una primera línea como «Flashcards» o «Term, Definition».
problem-as-spellings = Esta pregunta tiene más de una respuesta. Se puede escribir cualquiera de ellas.
hint-as-spellings = Si son opciones, pon un * delante de la correcta.
problem-as-pairs = Esta pregunta no tiene respuesta, y hay una flecha en cada opción. Se tomaron como parejas.
hint-as-pairs = Si son opciones, pon un * delante de la correcta.
problem-as-typed = A diferencia de otras, esta pregunta no tiene opciones. Habrá que escribir su respuesta.
hint-as-typed = Si debería tener opciones, pon cada una en su propia línea.
problem-several-marked = Aquí hay más de una opción marcada, así que al jugar habrá que elegirlas todas.
hint-several-marked = Si es lo que quieres, pregunta con «cuáles» o añade «Choose all that apply». Si no, quita una marca.
problem-label-skipped = Falta una opción antes de esta.
hint-labels = Revisa las letras de las opciones y la respuesta.
problem-label-repeated = Esta etiqueta se usa dos veces.
problem-option-joined = «{ $text }» se leyó como continuación de la opción anterior.
hint-one-line = Escribe cada parte de una pregunta en una sola línea y deja una línea en blanco entre preguntas.
problem-lines-joined = Estas { $count } líneas se leyeron como un solo texto.
problem-option-asks = «{ $text }» parece una pregunta, pero se tomó como una opción.
problem-option-count = { $found ->
    [one] Esta pregunta tiene { $found } opción, y las demás tienen { $usual }.
   *[other] Esta pregunta tiene { $found } opciones, y las demás tienen { $usual }.
}
problem-no-category = Aquí falta la línea de categoría de una pregunta.
hint-add-line = Añade la línea o deja una en blanco en su lugar.
problem-no-explanation = Aquí falta la línea de explicación de una pregunta.
problem-spare-line = Esta línea se leyó como una explicación, aunque la mayoría de las preguntas no la tienen.
problem-heading = «{ $text }» se leyó como un título.
problem-glued = Esta línea está unida a «{ $text }», que se leyó como una línea aparte.
problem-points = Hay un número antes de las opciones de cada pregunta. Se tomó como sus puntos y se omitió.
hint-points = El juego no usa esos puntos, así que puedes quitar esas líneas.
problem-first-number = Hay dos líneas de números que podrían ser la respuesta. Se tomó siempre la primera.
hint-two-numbers = Revisa una o dos respuestas. El juego no usa los puntos del archivo, así que puedes quitar esa línea.
problem-second-number = Hay dos líneas de números que podrían ser la respuesta. Se tomó siempre la segunda.
problem-slashes = Este archivo usa «/» para dividir las líneas largas, y así se leyó.
hint-slashes = Las líneas largas se ajustan solas, así que puedes quitar estas barras.
problem-dollars = Los asteriscos, dígitos y signos están entre $…$, como si se hubieran copiado de una página web. Se quitaron esos signos de dólar.
hint-dollars = Quita los signos de dólar o vuelve a copiar el texto.
problem-repeated-option = La opción «{ $text }» aparece dos veces.
hint-repeated-option = Cambia una de las dos. Mientras tanto, si es la respuesta, ambas cuentan como correctas.
problem-needs-picture = Parece que esta pregunta necesita una imagen.
hint-needs-picture = Añade la imagen en el editor o descríbela con palabras.
problem-clip-missing = «{ $name }» no venía con el cuestionario.
hint-clip-missing = Suelta ese archivo en la página del episodio, o guárdalo en la carpeta del cuestionario y ábrelos juntos.
problem-clip-on-web = «{ $name }» está en una dirección web, y el juego no descarga nada de otros sitios.
hint-clip-on-web = Guarda el archivo con ese nombre. Luego suéltalo en la página del episodio o déjalo en la carpeta del cuestionario.
problem-clip-unknown = Hay una imagen o un sonido dañado, o de un tipo que no se puede reproducir.
problem-clip-not-shown = Hay una imagen en formato { $kind }, que los navegadores no pueden mostrar.
hint-clip-kind = Usa PNG, JPEG, GIF, WebP o SVG para las imágenes, y MP3, M4A, Ogg o WAV para los sonidos.
problem-clip-bytes = Una imagen o un sonido ocupa más de { $most } MB.
problem-clip-pixels = Una imagen tiene más de { $most } millones de píxeles.
hint-clip-smaller = Usa una copia más pequeña.
problem-media-full = No queda espacio para una imagen o un sonido: un episodio admite hasta { $count }, con un total de { $most } MB.
hint-media-full = Usa archivos más pequeños o divide el episodio en dos.
problem-clip-explains = Se omitió la imagen de una explicación.
hint-clip-explains = Si pertenece a la pregunta, ponla antes de las opciones.
problem-other-quiz = El archivo comprimido también contiene «{ $name }», que no se abrió.
hint-other-quiz = Para jugar también con ese, descomprime el archivo y ábrelo desde allí.
problem-clip-drawn = No se puede mostrar un gráfico, un dibujo o una fórmula de esta pregunta.
hint-clip-drawn = Haz una captura de pantalla y añádela en el editor.
problem-clip-no-place = Se omitió una imagen o un sonido: cada opción admite una imagen, y los elementos para ordenar, ninguna.
hint-clip-no-place = Pon ese archivo en la pregunta misma.
problem-many-warnings = A partir de aquí hay demasiados avisos para mostrarlos todos.
hint-many-warnings = Corrige los anteriores y vuelve a intentarlo.

## Word documents and workbooks

problem-struck-out = No se leyó el texto tachado, a partir de «{ $text }».
hint-struck-out = Si pertenece a una pregunta, quítale el tachado.
problem-text-box = Los pequeños cuadros de texto flotantes, como «{ $text }», se movieron al final.
hint-text-box = Si alguno pertenece a una pregunta, escribe su texto en ella.
problem-notes = No se leyeron las notas al pie, las notas finales ni los comentarios.
hint-notes = Si contienen una respuesta o una explicación, escríbela debajo de su pregunta.
problem-embedded = Parte de este documento es otro archivo incrustado, que no se leyó.
hint-embedded = Abre el documento en Word y vuelve a guardarlo para unir los dos.
problem-hidden-cells = No se leyeron las filas ni las columnas ocultas.
hint-hidden-cells = Si pertenecen al cuestionario, muéstralas y quita los filtros.
problem-formulas = Las fórmulas guardadas sin su resultado se leyeron como celdas vacías.
hint-formulas = Abre el archivo en un programa de hojas de cálculo y vuelve a guardarlo.
problem-sheet = La hoja «{ $name }» no tiene preguntas y se omitió.

## PDF

problem-pdf-unreadable = No se pudo leer este PDF. Puede que esté dañado o que sea demasiado para este dispositivo.
hint-pdf-original = Abre el archivo con el que se creó el PDF, o copia las preguntas y pégalas.
problem-pdf-no-reader = Es un PDF, y esta versión no lee ese formato.
problem-pdf-locked = Este PDF está protegido con contraseña.
hint-pdf-locked = Ábrelo con su contraseña e imprímelo como un PDF nuevo.
problem-pdf-long = Este PDF tiene más de 2000 páginas.
problem-pdf-letters = El PDF no identifica algunas de sus letras. Aparecen como �, por primera vez en «{ $text }».
hint-pdf-letters = Corrígelas en el editor o abre el archivo con el que se creó el PDF.
problem-pdf-file = Este PDF no se puede leer: { $reason }.
problem-pdf-pages = { $count ->
    [one] Se omitió la página { NUMBER($pages, useGrouping: "false") }: { $reason }.
   *[other] Se omitieron las páginas { NUMBER($pages, useGrouping: "false") }: { $reason }.
}
problem-because-scanned = no hay texto, solo imágenes, como en un documento escaneado
hint-pdf-recognise = Abre el archivo con el que se creó el PDF. O usa Documentos de Google o Word para reconocer su texto y guárdalo como .docx.
problem-because-garbled = el texto sale ilegible, igual que si lo copiaras
problem-because-damaged = el archivo está dañado o incompleto
problem-because-detailed = hay demasiado contenido en una sola página
place-more-pages = entre otras
place-page-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }

## JSON, YAML and tables. Names in straight quotes are those of the file, and stay in English.

hint-json = Revisa si en esa línea o en la anterior faltan comillas, una coma, una llave o un corchete.
problem-deep = Este archivo tiene más de 64 niveles de anidación.
hint-deep = Reduce los niveles.
problem-many-values = Este archivo contiene más de 3 millones de valores.
problem-item = Este elemento no es una pregunta.
hint-item = Ponle los campos "question", "options" y "answer", como a los demás.
problem-uneven = { $found ->
    [one] Esta lista tiene { $found } elemento y la de preguntas tiene { $questions }, así que no se pueden asociar.
   *[other] Esta lista tiene { $found } elementos y la de preguntas tiene { $questions }, así que no se pueden asociar.
}
hint-uneven = Pon un elemento por pregunta en cada lista: la de preguntas, la de opciones y la de respuestas.
problem-cells = Esta fila tiene más celdas que el encabezado.
hint-cells = Pon entre comillas las celdas que contengan el separador.
problem-empty-cell = A esta fila le sobra una celda vacía, que se omitió.
hint-empty-cell = Deja en la fila tantas celdas como en el encabezado.
problem-answer-field = Se supuso que «{ $name }» contiene las respuestas.
hint-answer-field = Para evitar dudas, ponle el nombre «answer».
problem-answer-column = No hay encabezado, y más de una columna podría contener las respuestas. Se tomó la más probable.
hint-answer-column = Añade una primera fila como esta: Pregunta, A, B, C, D, Respuesta.
problem-no-pairs = Es una pregunta de emparejar, pero no se puede saber qué elementos van juntos.
problem-pairs-guessed = Los elementos para emparejar están en dos listas. Los de la izquierda se emparejaron según su posición; conviene revisarlo.
hint-pairs = Escribe cada pareja como una opción, por ejemplo: Roble -> bellota.
problem-item-type = Un elemento de tipo «{ $name }» no tiene respuesta correcta y se omitió.
hint-item-type = El juego no tiene diapositivas ni encuestas, así que puedes quitarlas.
problem-mode = El modo «{ $name }» es desconocido y se ignoró.
hint-mode = Los modos son classic, crorepati, practice, party y exam.
problem-ladder = Se omitió la escalera. { $reason }
hint-ladder = Escríbela así: { "{" }"currency": "points", "prizes": [10, 20, 50, 100, 200], "safe": [2]{ "}" }.
problem-json-cut-short = El JSON tiene un error aquí: el archivo termina antes de tiempo.
problem-json-line = El JSON tiene un error aquí: esta línea no es un único objeto completo.
problem-json-large = El JSON tiene un error aquí: es demasiado grande.
problem-json-value = El JSON tiene un error aquí: se esperaba un valor, y el texto debe ir entre comillas.
problem-json-colon = El JSON tiene un error aquí: se esperaban dos puntos después del nombre.
problem-json-comma = El JSON tiene un error aquí: se esperaba una coma, o una llave o un corchete de cierre.
problem-json-name = El JSON tiene un error aquí: se esperaba un nombre entre comillas.
problem-json-quote = El JSON tiene un error aquí: faltan las comillas de cierre.
problem-ladder-object = Una escalera debe ser un objeto.
problem-ladder-field = Una escalera solo tiene moneda, premios y niveles seguros.
problem-ladder-numbers = Los premios y los niveles seguros son listas de números enteros.
problem-ladder-length = Una escalera tiene de 1 a 30 premios.
problem-ladder-rising = Cada premio de la escalera debe ser mayor que el anterior.
problem-ladder-safe = Un nivel seguro es el número de un peldaño, contado desde 1.
problem-version = Este episodio usa una versión del formato que esta versión del juego no conoce.
hint-version = Ábrelo con la versión más reciente.
problem-field-missing = Falta "{ $field }".
problem-field-shape = El campo "{ $field }" de esta pregunta no se ajusta al formato.
problem-field-text = "{ $field }" debe contener texto.
problem-difficulty = "difficulty" debe contener "easy", "medium" o "hard".
problem-prize = "prize" debe contener un número entero.
hint-own-json = Una pregunta se escribe { "{" }"question": "…", "options": ["…", "…"], "answer": "…"{ "}" }, con todo el texto entre comillas.
hint-yaml = Revisa la sangría y pon entre comillas el texto que contenga «: » o « #», o que empiece con un signo.
problem-yaml = El YAML tiene un error aquí: { $reason }.
problem-yaml-dash = El YAML tiene un error aquí: falta el guion delante de este elemento.
problem-yaml-anchor = El YAML tiene un error aquí: no se leen anclas, alias ni etiquetas.
problem-yaml-name = El YAML tiene un error aquí: se esperaba un nombre.
problem-yaml-value = El YAML tiene un error aquí: se esperaba un valor.
problem-yaml-twice = El YAML tiene un error aquí: «{ $name }» aparece dos veces.
problem-yaml-comment = «{ $text }» es un comentario en YAML y se omitió.
problem-yaml-commas = Este YAML contiene más de 200 000 comas, llaves y corchetes en un solo elemento.

## GIFT

hint-gift-braces = Pon las respuestas en un solo par de llaves, como en { "{" }=correcta ~incorrecta{ "}" }, y escribe cualquier otra llave como \{ "{" } o \{ "}" }.
problem-gift-unclosed = «{ $text }» no tiene llave de cierre.
problem-gift-unopened = «{ $text }» no tiene llave de apertura.
problem-gift-twice = «{ $text }» tiene más de un grupo de respuestas.
problem-gift-no-braces = «{ $text }» no tiene llaves.
problem-gift-none = Aquí no hay ninguna respuesta marcada como correcta.
hint-gift-none = Empieza la correcta con = en lugar de ~.
problem-gift-escape = Un = o una llave de esta pregunta se leyó como texto, cosa que Moodle no haría.
hint-gift-escape = Escríbelo como \=, \{ "{" } o \{ "}" }. Si inicia una respuesta, ponla en su propia línea.
problem-gift-unmarked = La primera respuesta de esta pregunta no lleva = ni ~ delante, y se leyó como incorrecta.
hint-gift-unmarked = Empieza cada respuesta incorrecta con ~ y la correcta con =.
problem-gift-no-arrow = «{ $text }» está en una lista de parejas, pero le falta la suya.
hint-gift-arrow = Escribe cada pareja como =izquierda -> derecha.

## Moodle's ways of marking, and its XML

problem-no-full-marks = Aquí ninguna respuesta recibe la calificación máxima.
hint-full-marks = Dale a la respuesta correcta una calificación del 100 %.
problem-not-a-number = La respuesta «{ $text }» no es un número.
hint-not-a-number = Escribe un número sin unidad, y su margen también como número.
problem-picture-items = Aquí los elementos para emparejar u ordenar son imágenes.
hint-picture-items = Solo las preguntas y las opciones pueden tener imágenes. Describe estas con palabras.
problem-wildcard = En Moodle, el asterisco de «{ $text }» equivale a cualquier grupo de letras. Aquí solo se acepta la respuesta tal como se muestra.
hint-wildcard = Añade cada forma de escribirla como otra respuesta. Para un asterisco literal, escribe \*.
problem-case-counts = En Moodle, esta respuesta distingue mayúsculas de minúsculas. Aquí no.
problem-margins-differ = Estas respuestas correctas tienen márgenes distintos, y se usó el menor para todas.
problem-any-one-right = En Moodle, esta pregunta admite una sola opción, pero varias dan puntos. Aquí hay que marcarlas todas.
hint-marked-differently = Si no es lo que quieres, cambia la pregunta en el editor.
problem-spare-partner = «{ $text }» no corresponde a nada en esta pregunta y se omitió.
hint-spare-partner = En el juego, todo lo que se ofrece tiene pareja.
problem-broken-xml = El XML de esta pregunta tiene errores o está incompleto.
hint-broken-xml = Comprueba que todas sus etiquetas estén cerradas, o vuelve a exportarla.
problem-xml-escape = Un < o un & de esta pregunta se leyó como texto, cosa que Moodle no haría.
hint-xml-escape = Escríbelo como &lt; o &amp;, o pon el texto en una sección CDATA.
problem-moodle-type = Esta pregunta es de tipo «{ $name }», que el juego no tiene.
hint-moodle-type = Plantéala como pregunta de opción múltiple, de verdadero o falso, de respuesta corta, numérica, de emparejar o de ordenar.
problem-many-gaps = Esta pregunta tiene { $count } espacios para completar.
hint-many-gaps = Crea una pregunta por cada espacio.
problem-no-gap = Esta pregunta no tiene ningún espacio que indique una respuesta.
hint-no-gap = Revisa sus espacios en Moodle y vuelve a exportarla.

## Notes on a file that was written

written-loss = Este formato no puede guardar { $lost }. Con JSON no se pierde nada.
written-lost-questions = estas preguntas de modo que todas puedan volver a leerse
written-lost-title = el título
written-lost-mode = el modo
written-lost-language = el idioma
written-lost-ladder = la escalera
written-lost-shuffle = la indicación de mezclar las opciones
written-lost-difficulties = los niveles de dificultad
written-lost-prizes = los premios
written-lost-pictures = las imágenes
written-lost-sound = el sonido
written-lost-boxes = las casillas de una pregunta con una sola opción correcta
written-lost-words = el texto exacto de algunas preguntas (la primera es la número { NUMBER($number, useGrouping: "false") })
written-left-out = { $count ->
    [one] Este formato no puede guardar la pregunta { NUMBER($number, useGrouping: "false") }, así que se omite. JSON las guarda todas.
   *[other] Este formato no puede guardar { $count } preguntas, así que se omiten. La primera es la número { NUMBER($number, useGrouping: "false") }. JSON las guarda todas.
}
written-kind = Se usó texto con etiquetas, y no el formato de ocho líneas, porque la pregunta { NUMBER($number, useGrouping: "false") } no es de elegir una sola opción.
written-misread = Se usó texto con etiquetas, y no el formato de ocho líneas, porque allí parte del texto se leería de otra manera.
written-options = Se usó texto con etiquetas, y no el formato de ocho líneas, porque la pregunta { NUMBER($number, useGrouping: "false") } tiene { $count } opciones.
written-line-break = Se usó texto con etiquetas, y no el formato de ocho líneas, porque la pregunta { NUMBER($number, useGrouping: "false") } tiene un salto de línea.

## On every screen

product = Trivia Challenge
language-name = Español
language-direction = ltr
language = Idioma
language-not-loaded = No se pudo descargar ese idioma. Revisa tu conexión.
page-title = { $title } · Trivia Challenge
keyboard-shortcuts = Atajos de teclado
sound-turn-on = Activar sonido
sound-turn-off = Silenciar
drop-it = Suéltalo para jugar
loading = Cargando…
start-up-no-wasm = Este juego necesita WebAssembly, que este navegador no tiene o tiene desactivado.
start-up-not-loaded = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
start-up-trap = Algo falló en el juego. Todo lo que guardaste está a salvo.
start-up-reload = Recargar
part-not-loaded = No se pudo descargar esta parte del juego. Revisa tu conexión.
unknown-address = No hay nada en esa dirección. Si era un enlace, puede que esté cortado.
episode-missing = No se pudo abrir ese episodio. No está guardado en este navegador o no se pudo descargar.
storage-blocked = Este navegador bloquea el almacenamiento, así que las puntuaciones, las partidas y los episodios se perderán cuando salgas.
trouble-unreadable = Algunos datos guardados no se pueden leer, así que puede faltar una puntuación, una partida o un episodio. Se dejaron como estaban.
trouble-unavailable = Este navegador impide guardar episodios, borradores y partidas, así que se perderán cuando salgas.
trouble-full = El almacenamiento de este navegador está lleno, así que no se pueden guardar puntuaciones ni ajustes nuevos.
quoted = «{ $text }»
percentage = { $number } %
question-count = { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
}
best = Récord: { $score }
the-answer = (la respuesta)

## Buttons

back = Volver
cancel = Cancelar
close = Cerrar
continue = Continuar
copy = Copiar
delete = Eliminar
discard = Descartar
dismiss = Cerrar
done = Listo
edit = Editar
home = Inicio
next = Siguiente
open = Abrir
replace = Reemplazar
reset = Borrar
save = Guardar
send = Enviar…
share = Compartir
start = Empezar
start-over = Reiniciar
try-again = Reintentar
undo = Deshacer
update = Actualizar

## Keys

keys-title = Teclas
key-enter = Enter
key-tab = Tab
keys-choose = Elegir una respuesta
keys-go-on = Confirmar o continuar
keys-crorepati = Crorepati: escribe esto para retirarte o usar el 50-50
keys-teams = Fiesta: usar el pulsador de los equipos 1 a 8, o marcarlos
keys-host = Fiesta: pasar, deshacer, corregir puntos, pantalla completa
keys-move = Moverse entre los botones
keys-help = Mostrar esta lista
keys-use-shortcuts = Usar atajos de una sola tecla

## Home

pitch =
    Cualquier cuestionario.
    Un concurso al instante.
pitch-detail = Trae tus preguntas o elige un episodio. No necesitas una cuenta y nada sale de este dispositivo.
new-episode = Nuevo episodio
drop-here = Suelta aquí un cuestionario
drop-formats = Word, PDF, hojas de cálculo, texto, Moodle, JSON y más
choose-file = Elegir archivo
paste-text = Pegar texto
ready-offline = Funciona sin conexión
in-progress = En curso
draft = Borrador: { $title }
go-on-writing = Continuar
recent-episodes = Recientes
search-episodes = Buscar episodios
episodes-found = { $count ->
    [0] Ningún episodio coincide
    [one] { $count } episodio coincide
   *[other] { $count } episodios coinciden
}
due-counting = Contando lo que hay que repasar…
due-none = Nada que repasar hoy
due-count = { $count ->
    [one] { $count } pregunta para repasar hoy
   *[other] { $count } preguntas para repasar hoy
}
practise-due = Practicar
due-title = Práctica de hoy
your-episodes = Tus episodios
ready-to-play = Listos para jugar
not-saved = Sin guardar
deleted = Se eliminó «{ $title }».
discarded-game = Se descartó la partida de «{ $title }».
discarded-draft = Se descartó el borrador «{ $title }».
not-removed = Sigue aquí: acaba de modificarse en otra pestaña, o el almacenamiento no respondió.
undone-not-saved = Se recuperó, pero no hay espacio para guardarlo. Se perderá cuando salgas.
games-left-out = { $count ->
    [one] No se recuperó una partida, porque su episodio tiene otra en curso.
   *[other] No se recuperaron { $count } partidas, porque sus episodios tienen otras en curso.
}

## Backups

licences = Licencias
back-up = Respaldar
restore = Restaurar
backup-file-name = Respaldo de Trivia Challenge
backup-not-whole = Algunos datos guardados no se pudieron leer y no están en este respaldo.
backup-is-none = Este archivo no es un respaldo. No se cambió nada.
backup-later-version = Este respaldo se creó con una versión más reciente. Recarga la página cuando tengas conexión y vuelve a intentarlo. No se cambió nada.
backup-damaged = Este respaldo está dañado o incompleto. No se cambió nada.
restored = { $count ->
    [one] { $count } episodio restaurado.
   *[other] { $count } episodios restaurados.
}
restored-rest = Se combinaron los borradores, las partidas, las puntuaciones y el progreso.
restored-not-saved = El almacenamiento está lleno, así que no se pudo guardar todo. Conserva el respaldo.

## Opening files and links

only-own-episode = Con este archivo solo se juega su propio episodio. Para abrir otro cuestionario, ve al sitio del que procede.
paste-title = Pega un cuestionario
quiz-text = Texto del cuestionario
pasted-quiz = Cuestionario pegado
leave-game-title = ¿Salir de esta partida?
leave-game-detail = Tienes una partida en curso. Puedes continuarla más tarde desde la pantalla de inicio.
open-the-file = Abrir archivo
keep-playing = Seguir jugando
add-missing = Añadir archivos que faltan
adding-clips = Añadiendo imágenes y sonidos…
clips-added = Se añadió al episodio.
clip-not-named = Ninguna pregunta de este episodio necesita «{ $name }». Ponle al archivo el nombre que aparece en el aviso, o añádelo en el editor.
clips-unused = { $more ->
    [0] El cuestionario no menciona «{ $name }», así que no se usó.
    [one] El cuestionario no menciona «{ $name }» ni otro de los archivos, así que esos dos no se usaron.
   *[other] El cuestionario no menciona «{ $name }» ni otros { $more } archivos, así que no se usaron.
}
no-quiz-among = No hay ningún cuestionario entre lo que soltaste.
folder-too-full = Esa carpeta tiene { $count } archivos, además de sus imágenes y sonidos. Suelta solo el cuestionario y lo que necesite.
reading-file = Leyendo { $name }…
stop-reading = Cancelar
downloading-pdf-reader = Descargando el lector de PDF…
pdf-reader = Lector de PDF
ready-to-open = Ya puedes abrir «{ $title }».
files-not-saved = { $count ->
    [one] No hubo espacio para uno de estos episodios. Se puede jugar, pero se perderá cuando salgas.
   *[other] No hubo espacio para { $count } de estos episodios. Se pueden jugar, pero se perderán cuando salgas.
}
file-not-opened = No se pudo abrir «{ $name }».
file-has-cards = { $count ->
    [one] Puedes terminar su pregunta en el editor.
   *[other] Puedes terminar sus { $count } preguntas en el editor.
}
mend-in-editor = Corregir en el editor
failure-unreadable = El navegador no pudo leerlo.
failure-unreadable-hint = Si es una carpeta, suelta los archivos que contiene.
failure-no-pdf-reader = No se pudo descargar el lector de PDF.
failure-no-pdf-reader-hint = Se descarga una sola vez, con tu primer PDF. Revisa tu conexión y vuelve a intentarlo, o recarga la página.
failure-stopped = El lector se detuvo o no se pudo descargar.
failure-hung = El lector tardaba demasiado y hubo que detenerlo.
failure-stopped-hint = Se iniciará otro si vuelves a intentarlo.
clash-file-title = ¿Reemplazar el episodio guardado?
clash-file = { $count ->
    [one] Este archivo parece otra versión de «{ $title }»: tienen una pregunta en común.
   *[other] Este archivo parece otra versión de «{ $title }»: tienen unas { $count } preguntas en común.
}
clash-link-title = ¿Actualizar el episodio guardado?
clash-link = { $count ->
    [one] Este enlace contiene otra versión de «{ $title }»: tienen una pregunta en común.
   *[other] Este enlace contiene otra versión de «{ $title }»: tienen unas { $count } preguntas en común.
}
clash-changed-title = ¿Reemplazar la versión más reciente?
clash-changed = «{ $title }» se modificó en otra pestaña, o desde un archivo, después de que empezaras.
clash-edited = Si lo reemplazas, se perderá lo que editaste aquí.
clash-scores-stay = Sus puntuaciones se conservan en cualquier caso.
keep-both = Conservar ambos
replaced = «{ $title }» reemplazó la versión guardada.
doubt-title = ¿Cuál es la respuesta correcta?
doubt-unmarked = Este archivo no tiene respuestas marcadas. Márcalas en el editor, con un toque por pregunta, salvo que la correcta sea siempre la primera opción.
doubt-numbers = Este archivo da las respuestas como números, pero no dice desde cuál se cuenta. Elige la lectura correcta.
doubt-from-zero = Se cuentan desde 0
doubt-from-one = Se cuentan desde 1
doubt-first = Siempre es la primera
doubt-mark = Las marco yo
doubt-another = Ver otra pregunta

## Lists of problems

badge-unreadable = Ilegible
badge-left-out = Se omitió
badge-check = Por revisar
at-line = Línea { NUMBER($line, useGrouping: "false") }: { $problem }
more-like-this = { $count } más de este tipo
more-unlisted = { $count ->
    [one] Y { $count } más, que aparecerá al corregir estos.
   *[other] Y { $count } más, que aparecerán al corregir estos.
}

## The episode screen

welcome = ¡Hola!
welcome-name = ¡Hola, { $name }!
left-out-count = { $count ->
    [one] { $count } omitida
   *[other] { $count } omitidas
}
read-as = Leído como { $format }
episode-not-saved = No hay espacio para este episodio en este navegador. Se puede jugar, pero se perderá cuando salgas.
game-in-progress = Tienes una partida en curso.
start-over-title = Tienes una partida en curso
start-over-detail = Al reiniciar se descarta esa partida. Tus récords se conservan.
your-name = Tu nombre
optional = Opcional
how-to-play = Cómo jugar
about-classic = Un punto por cada respuesta correcta.
about-crorepati = { $rungs ->
    [one] Sube { $rungs } peldaño hasta el premio mayor, con un comodín y la opción de retirarte.
   *[other] Sube { $rungs } peldaños hasta el premio mayor, con un comodín y la opción de retirarte.
}
about-short-ladder = Una escalera corta de { $rungs } peldaños, uno por cada pregunta de cuatro opciones.
crorepati-skips = { $count ->
    [one] Omite { $count } pregunta que no es de elegir entre cuatro.
   *[other] Omite { $count } preguntas que no son de elegir entre cuatro.
}
about-practice = Hasta veinte preguntas cada vez, empezando por las que fallaste. Cada pregunta fallada se repite hasta que la aciertes.
about-exam = No verás tus aciertos hasta que entregues. En «Opciones» eliges el tiempo, el mínimo para aprobar y el número de preguntas.
exam-as-homework = Para asignarlo como tarea, elige «Compartir».
about-party = Para jugar en grupo o por equipos: desde dos personas hasta un concurso de 30 mesas.
options = Opciones
round-length = Preguntas por partida
all = Todas
timer = Temporizador
off = Sin límite
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
currency = Moneda
rupees = ₹ Rupias
pounds = £ Libras
dollars = $ Dólares
audience-poll = Voto del público
switch-question = Cambiar la pregunta
categories = Categorías
no-category = Sin categoría
random-order = Orden aleatorio
shuffle-answers = Mezclar respuestas
party-style = Estilo
style-turns = Por turnos
style-buzzers = Pulsadores
style-everyone = Todos responden
turns-too-few = No hay preguntas suficientes para que cada equipo tenga un turno.
turns-each = { $turns ->
    [one] Cada equipo tiene { $turns } turno.
   *[other] Cada equipo tiene { $turns } turnos.
}
turns-left-over =
    Cada equipo tiene { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } y { $over ->
        [one] sobra { $over } pregunta
       *[other] sobran { $over } preguntas
    }.
about-buzzers = Responde el primer equipo que pulse su tecla o su pulsador. Si falla, queda fuera de esa pregunta.
about-everyone = Los equipos anotan sus respuestas. Quien presenta revela la correcta y marca a los que acertaron.
add-team = Añadir equipo
remove-team = Quitar equipo
new-teams = Nuevos equipos
carry-over = Acumular los puntos de «{ $title }»
starts-with = Empieza con { $points }
play-in-rounds = Jugar por rondas
rounds-follow = Rondas
rounds-by-category = Una por categoría
rounds-by-length = De tamaño fijo
round-questions = Preguntas por ronda
points-per-question = Puntos por pregunta
round-with-length = { $round } ({ $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    })
most-rounds = Una fiesta tiene { $count } rondas como máximo.
answers-as-you-go = Tras cada pregunta
answers-later = Al final de la ronda
marking = Calificación
marks-ticks = Una marca por pregunta
marks-totals = Un total por ronda
countdown = Cuenta regresiva
keep-spare = Reservar una pregunta de desempate
preview-questions = Ver las preguntas
search-questions = Buscar preguntas
filter = Qué preguntas
filter-all = Todas
filter-missed = Falladas
filter-due = Por repasar
filter-new = Nuevas
questions-found = { $count ->
    [0] Ninguna pregunta coincide
    [one] Coincide { $count } de { $total }
   *[other] Coinciden { $count } de { $total }
}
show-answers = Ver respuestas
show-more = Ver más
your-progress = Tu progreso
category-other = Otras
known-count = { $count ->
    [one] { $count } aprendida
   *[other] { $count } aprendidas
}
learning-count = { $count } en estudio
new-count = { $count ->
    [one] { $count } nueva
   *[other] { $count } nuevas
}
recent-scores = Últimas puntuaciones
reset-progress = Borrar progreso
reset-title = ¿Borrar el progreso?
reset-detail = Todas las preguntas de este episodio volverán a ser nuevas. Las puntuaciones se conservan.
reset-shared = { $count ->
    [one] Todas las preguntas de este episodio volverán a ser nuevas. Otro episodio comparte algunas, y su progreso también se borrará allí: { $titles }. Las puntuaciones se conservan.
   *[other] Todas las preguntas de este episodio volverán a ser nuevas. Otros { $count } episodios comparten algunas, y su progreso también se borrará allí: { $titles }. Las puntuaciones se conservan.
}
change-reading = Cambiar la lectura
no-other-reading = Ninguna otra forma de leer este archivo encuentra preguntas en él.
file-not-kept = El archivo original no se guarda. Vuelve a soltarlo aquí para elegir otra lectura.
readings-about = Así queda la primera pregunta con cada lectura. Elijas la que elijas, tus puntuaciones se conservan.
now-read-as = Ahora se lee como { $format }
encoding = Codificación
first-question-reads = La primera pregunta dice: { $prompt }
cannot-read-that-way = No se puede leer de esa forma, así que queda como estaba.
read-again = { $count ->
    [one] Se volvió a leer y tiene { $count } pregunta.
   *[other] Se volvió a leer y tiene { $count } preguntas.
}

## In play

game-not-saved = Esta partida no se puede guardar en este navegador, así que no se reanudará si recargas la página.
game-given-up = Esta partida se descartó o se reinició en otra pestaña. Puedes seguir jugando aquí, pero no se reanudará si recargas la página.
episode-changed = El episodio cambió después de empezar esta partida, que sigue con las preguntas anteriores.
question-of = Pregunta { $number } de { $total }
practice-to-go = { $left ->
    [one] Práctica: falta { $left } de { $total }
   *[other] Práctica: faltan { $left } de { $total }
}
progress = Progreso
score = Puntos: { $points }
seconds-left = { $count } s
answers = Respuestas
option-is-answer = Respuesta:
option-was-chosen = Elegida:
option-is-chosen = elegida:
right = ¡Correcto!
wrong = Incorrecto
answer = Respuesta
the-answer-is = La respuesta es: { $answer }
time-ran-out = Se acabó el tiempo.
comes-back = Esta volverá a salir pronto.
read-aloud = Leer en voz alta
streak = ¡{ $count } seguidas!

## Kinds of question

check = Comprobar
how-several = Marca todas las correctas.
options-missed = Sin marcar: { $options }
options-extra = De más: { $options }
your-answer = Tu respuesta
give-up = Me rindo
right-spelling = Se escribe: { $answer }
answer-within = { $answer } (con un margen de { $margin })
i-was-right = Sí acerté
they-were-right = Sí acertaron
how-flashcard = Piensa la respuesta y luego mira si la sabías.
show-answer = Ver respuesta
i-knew-it = La sabía
i-did-not = No la sabía
they-had-it = La sabían
they-did-not = No la sabían
how-order = Elige los elementos en orden.
item-placed = { $item }: puesto { $place }.
was-put = se colocó en el puesto { $place }
right-order = El orden correcto
how-match = Elige la pareja de cada elemento.
choose-partner = Elige…
not-this = y no { $answer }
right-pairs = Las parejas correctas

## Pictures and sound

picture-undescribed = Una imagen de esta pregunta
sound-clip = Un sonido de esta pregunta
picture-number = imagen { $number }
enlarge = Ampliar
enlarge-options = Ampliar imágenes
pictures = { $count ->
    [one] Imagen
   *[other] Imágenes
}

## Results

last-question = ¡Esa fue la última pregunta!
correct-count = { $count ->
    [one] { $count } correcta
   *[other] { $count } correctas
}
incorrect-count = { $count ->
    [one] { $count } incorrecta
   *[other] { $count } incorrectas
}
new-record = ¡Nuevo récord!
perfect-round = ¡Una partida perfecta!
longest-streak = Tu mejor racha: { $count } seguidas
play-again = Jugar otra vez
retry-missed = Repetir falladas
your-answers = Tus respuestas
you-said = Respondiste: { $answer }
answer-was = Respuesta: { $answer }

## Crorepati. Each stake- is followed by an amount of money, and $prize is one.

prize-ladder = Escalera de premios
rung-safe = nivel seguro
stake-question = Pregunta { $number } de { $total } por
stake-walking = Si te retiras, te llevas
stake-wrong = Si fallas, te llevas
fifty-fifty = 50-50
ask-audience = Voto del público
poll-caption = Voto del público (simulado)
lock-in = Confirmar
locked = Confirmada…
skip-pause = Pulsa para saltar la pausa
music-yes = Poner música
music-no = No, gracias
quit = Retirarme
quit-title = ¿Te retiras?
quit-detail = La partida termina aquí y te llevas { $prize }.
take-money = Cobrar
lead-first = { $named ->
    [yes] ¡Hola, { $name }! Empezamos jugando por { $prize }.
   *[no] ¡Hola! Empezamos jugando por { $prize }.
}
lead-safe = { $named ->
    [yes] { $name }, si aciertas esta, aseguras { $prize }.
   *[no] Si aciertas esta, aseguras { $prize }.
}
lead-last = { $named ->
    [yes] { $name }, llegó el momento: la última pregunta, por { $prize }.
   *[no] Llegó el momento: la última pregunta, por { $prize }.
}
climb-makes = { $named ->
    [yes] Ya llevas { $prize }, { $name }.
   *[no] Ya llevas { $prize }.
}
climb-safe = { $named ->
    [yes] ¡Nivel seguro, { $name }! Te llevas { $prize } pase lo que pase.
   *[no] ¡Nivel seguro! Te llevas { $prize } pase lo que pase.
}
climb-tops = { $named ->
    [yes] ¡{ $name }, ganaste { $prize }!
   *[no] ¡Ganaste { $prize }!
}
climb-ends = { $named ->
    [yes] Mala suerte, { $name }. La partida termina con { $prize }.
   *[no] La partida termina con { $prize }.
}
climb-won = ¡Subiste toda la escalera!
climb-lost = La subida terminó en la pregunta { $number }.
climb-quit = Te retiraste en la pregunta { $number }.
take-home = Te llevas { $prize }
cheque-pay = Páguese a
cheque-bearer = Concursante de hoy
cheque-for-fun = Solo vale para presumir
cheque-described = Un cheque de { $prize } a nombre de: { $name }
cheque-file-name = Cheque de Trivia Challenge
save-cheque = Guardar cheque
share-cheque = Compartir cheque

## Party

scoreboard = Marcador
full-screen = Pantalla completa
pass = Pasar
reveal = Revelar respuesta
call-to-answer = Turno de { $team }
call-locked-out = ¡Incorrecto! { $team } queda fuera
call-buzz = ¡A pulsar!
call-tick = Marca quién acertó
call-no-point = Sin puntos
call-mark = Califica las hojas
call-point = { $points ->
    [one] Un punto para { $team }
   *[other] { $points } puntos para { $team }
}
half-points = Mitad
correct-score = Corregir puntos
one-less = Uno menos para { $team }
one-more = Uno más para { $team }
winners = { $count ->
    [1] Victoria de { $teams }
   *[other] Empate: { $teams }
}
rank = { NUMBER($place, type: "ordinal") ->
   *[other] { $place }.º
}

## A party's rounds, teams and ties

round-number = Ronda { $number }
round-titled = Ronda { $number }: { $title }
round-of = Ronda { $number } de { $total }
round-question-of = Ronda { $round } · Pregunta { $number } de { $total }
round-facts =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    } · { $points ->
        [one] { $points } punto por acierto
       *[other] { $points } puntos por acierto
    }
swap-papers = Hora de intercambiar las hojas
answers-coming = A continuación, las respuestas.
hand-in-papers = Hora de entregar las hojas
standings-coming = A continuación, la clasificación.
how-totals = Escribe el total de cada equipo, de un máximo de { $most }. Enter pasa al siguiente.
how-points = Valen medios puntos: 7.5 o 7,5
not-points = Escribe puntos enteros o medios.
standings = Clasificación
standings-after = Clasificación tras la ronda { $number }
final-standings = Clasificación final
show-all-places = Ver todo
said-place = Puesto { $place }: { $teams }, con { $points }
scores-by-round = Puntos por ronda
cell-of = { $team }, { $column }
column-place = Puesto
column-team = Equipo
column-carried = Acumulado
column-points = Puntos
column-total = Total
team-left = Se fue
scores-file-name = Puntuaciones de { $title }
teams = Equipos
new-team = Nuevo equipo
leave = Retirar
bring-back = Readmitir
team-leaves = Retirar: { $team }
team-returns = Readmitir: { $team }
break-tie = Desempatar
tie-break = Desempate
which-tie = Empate
tie-for = Por el puesto { $place }: { $teams }
nearest-question = Tu pregunta de aproximación
nearest-aloud = O déjala vacía y hazla en voz alta
nearest-number = Gana el número más cercano
nearest-wins = { $teams }: a escribir un número.
ask-nearest = Pregunta de aproximación
ask-spare = Pregunta de reserva
no-spare = No quedan preguntas de reserva. La próxima vez, puedes reservar una en «Opciones».
right-number = El número correcto
not-numbers = Escribe el número correcto y, para cada equipo, un número o nada.
standings-kept = Esta clasificación se conserva hasta que la descartes.
standings-missing = Esa clasificación no está guardada en este navegador.
standings-discarded = Se descartó la clasificación de «{ $title }».
past-parties = Fiestas anteriores
print = Imprimir
print-night-about = Las hojas de respuestas tienen una página por ronda: imprime una copia para cada equipo. El guion incluye todas las preguntas y respuestas.
answer-sheets = Hojas de respuestas
host-script = Guion
spare-questions = Preguntas de reserva

## The big screen

big-screen = Pantalla grande
open-big-screen = Abrir pantalla grande
big-screen-blocked = El navegador bloqueó la segunda ventana por ser emergente. Permite las ventanas emergentes en esta página, o ábrela en una pestaña y arrástrala al proyector.
big-screen-link = Abrir en una pestaña
big-screen-needs-storage = La pantalla grande sigue la partida guardada, y esta partida no se puede guardar en este navegador.
big-screen-waits = Esperando a quien presenta
host-only = Solo tú ves esto
coming-next = A continuación: { $what }
room-several = Puede haber más de una correcta.
room-order = ¿En qué orden van?
as-letters = En letras: { $marks }
room-listen = A escuchar

## Exam. Each $mark is a percentage.

time-limit = Tiempo límite en minutos
pass-mark = Mínimo para aprobar en %
exam-length = Número de preguntas
no-limit = Ninguno
previous = Anterior
flag = Señalar
overview = Ver todas
question-number = Pregunta { $number }
not-answered = Sin responder
state-answered = Respondida
state-answered-flagged = Respondida y señalada
state-open-flagged = Sin responder y señalada
time-left = Tiempo restante
last-minute = Queda un minuto.
hand-in = Entregar
hand-in-title = ¿Entregar el examen?
unanswered-count = { $count ->
    [0] Respondiste todas las preguntas.
    [one] Queda { $count } pregunta sin responder.
   *[other] Quedan { $count } preguntas sin responder.
}
flagged-count = { $count ->
    [one] Hay { $count } señalada.
   *[other] Hay { $count } señaladas.
}
hand-in-detail = Después no podrás cambiar ninguna respuesta.
keep-working = Continuar
hand-in-now = Entregar ya
time-is-up = ¡Se acabó el tiempo!
passed-with-mark = Aprobaste. El mínimo para aprobar es el { $mark } %.
failed-with-mark = No aprobaste. El mínimo para aprobar es el { $mark } %.
by-category = Por categoría
time-taken = Tiempo empleado: { $time }
mark-your-own = { $count ->
    [one] Califica tu respuesta larga para completar la puntuación
   *[other] Califica tus { $count } respuestas largas para completar la puntuación
}

## Homework, for the pupil. Each $time is a date and a time.

homework = Tarea
your-homework = Tus tareas
homework-missing = Esa tarea no está guardada en este navegador. Vuelve a abrir su enlace.
homework-damaged = La tarea de este archivo está dañada. Vuelve a pedirla.
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
pass-mark-is = Mínimo para aprobar: { $mark } %
about-homework = Responde en el orden que quieras y entrega. Recibirás un enlace para enviar a tu docente, que calificará la tarea.
about-clock = El tiempo corre desde que pulsas «Empezar», aunque cierres esta página.
name-needed = Escribe tu nombre para que tu docente sepa de quién es el resultado.
handed-in = Tarea entregada
handed-in-by-clock = Se acabó el tiempo y la tarea se entregó
send-result = Falta un paso, { $name }: envía este enlace a tu docente.
result-link = Enlace del resultado
result-long = Este enlace es demasiado largo para algunas aplicaciones de mensajería. Envíalo por correo.
earlier-result = Anterior: { $name }, { $time }
sit-again = Repetir tarea
about-again = Tu docente ve cada resultado que envías y de qué intento es.
not-begun = Sin empezar
handed-in-on = Entregada el { $time }

## Homework, for the teacher

as-homework = Como tarea
as-homework-about = Así, el enlace y el juego se abren como examen y no incluyen las respuestas. Cada estudiante te envía un enlace con su resultado, que este navegador califica.
new-homework = Nueva tarea
homework-same = Esta es la tarea que asignaste el { $time }. Si cambias algo aquí, se crea una nueva, por ejemplo, para otra clase.
homework-not-saved = Este navegador no puede guardar la tarea. Conserva el archivo del episodio: hará falta para los resultados.
homework-public = Este episodio viene con el sitio, así que tus estudiantes pueden encontrar allí las respuestas.
homework-described = { $count ->
    [one] En la pregunta { $numbers }, la descripción de una imagen contiene la respuesta. Tus estudiantes también la reciben, así que edítala antes.
   *[other] En las preguntas { $numbers }, la descripción de una imagen contiene la respuesta. Tus estudiantes también las reciben, así que edítalas antes.
}
homework-file-name = Tarea de { $title }
homework-you-set = Tareas que asignaste
homework-has-results = { $count ->
    [one] La tarea del { $time } tiene { $count } resultado.
   *[other] La tarea del { $time } tiene { $count } resultados.
}
class-results = Resultados
class-missing = Esos resultados no están guardados en este navegador.
class-not-saved = Estos resultados no se pueden guardar en este navegador. Expórtalos o haz un respaldo antes de salir.
class-episode-gone = El episodio se eliminó, así que estos resultados se califican con las últimas respuestas que tuvo.
class-deleted = Se eliminaron los resultados de «{ $title }».
delete-results = Eliminar resultados
result-deleted = Se eliminó el resultado de { $name }.
result-count = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
class-average = Promedio: { $number } %
set-on = Asignada el { $time }
no-results-yet = Aún no hay resultados. Abre los enlaces que te envíen tus estudiantes o pégalos aquí.
results-waiting = Falta el episodio
results-need = Este navegador no tiene «{ $title }», así que aún no puede calificar. Abre el cuestionario de { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    } con el que se asignó la tarea, o un respaldo del dispositivo donde se asignó. Mientras tanto, los resultados se conservan.
results-from = Resultados de: { $names }
paste-results = Pegar resultados
paste-results-about = Un enlace, o toda una conversación con enlaces
add-results = Añadir resultados
results-added = { $count ->
    [one] Se añadió { $count } resultado.
   *[other] Se añadieron { $count } resultados.
}
results-repeated = { $count ->
    [one] { $count } resultado ya estaba aquí y cuenta una sola vez.
   *[other] { $count } resultados ya estaban aquí y cuentan una sola vez.
}
results-of-several = Pertenecen a { $count } tareas.
result-cut-short = El enlace de este resultado llegó cortado o dañado, así que no se añadió nada. Vuelve a pedirlo: tu estudiante lo tiene en su pantalla de inicio.
results-cut-short = { $count ->
    [one] El enlace del resultado de la línea { NUMBER($lines, useGrouping: "false") } estaba cortado o dañado y se omitió. Vuelve a pedirlo.
   *[other] { $count } enlaces de resultados estaban cortados o dañados y se omitieron. Vuelve a pedirlos. Mira las líneas { NUMBER($lines, useGrouping: "false") }.
}
results-foreign = { $count ->
    [one] Un resultado responde a preguntas distintas de las de su tarea y se omitió.
   *[other] { $count } resultados responden a preguntas distintas de las de su tarea y se omitieron.
}
no-result-links = Este texto no tiene enlaces de resultados.
export-csv = Exportar CSV
results-file-name = Resultados de { $title }
to-episode = Ir al episodio
passed = Aprobó
not-passed = No aprobó
to-mark-count = { $count } por calificar
attempt = Intento { $rank }
by-question = Por pregunta
numbered = { $number }. { $prompt }
had-it = { $right ->
    [one] Acertó { $right } de { $asked }
   *[other] Acertaron { $right } de { $asked }
}
commonest-mistake = Error más común: { $answer } ({ $count })
skipped-by = { $count ->
    [one] { $count } no respondió
   *[other] { $count } no respondieron
}
key-corrected = Su respuesta se corrigió después de asignar la tarea. Se califica a toda la clase con la nueva.
question-changed = Esta pregunta se cambió o se quitó después de asignar la tarea. Se muestra y se califica tal como la vio la clase.
given-by = × { $count }
more-answers = Ver más respuestas ({ $count })
accept = Aceptar
reject = Rechazar
accept-answer = Aceptar «{ $answer }» para toda la clase
reject-answer = Rechazar «{ $answer }» para toda la clase
undo-mark = Deshacer la calificación de «{ $answer }»
marked-right = Calificada como correcta
marked-wrong = Calificada como incorrecta
not-marked = Aún sin calificar

## The columns of a class's results, on the screen and in CSV

column-name = Nombre
column-score = Puntuación
column-time = Tiempo
column-handed-in = Entrega
column-right = Correctas
column-out-of = Total
column-percent = Porcentaje
column-passed = Aprobó
column-unmarked = Por calificar
column-attempt = Intento
column-seconds = Segundos
column-question = P{ $number }: { $prompt }
column-mark = Calificación P{ $number }
yes = Sí
no = No

## The editor

edit-episode = Editar episodio
edit-copy = Editar copia
editor-show = Ver
editor-questions = Preguntas
editor-text = Texto
my-episode = Mi episodio
left-out-no-cards = { $count ->
    [one] Una pregunta que se omitió del archivo no tiene tarjeta aquí. Vuelve a soltar el archivo para crearla.
   *[other] { $count } preguntas que se omitieron del archivo no tienen tarjeta aquí. Corrígelas en el archivo y vuelve a soltarlo.
}
draft-resumed = Este es el borrador que dejaste.
draft-outdated = Este es el borrador que dejaste. El episodio cambió después de que lo empezaras.
draft-not-saved = No hay espacio para guardar este borrador, así que podría perderse si recargas la página. Cópialo desde «Texto» a un lugar seguro.
draft-moved = Este borrador se editó en otra pestaña, así que el tuyo es ahora un borrador aparte. Se conservan los dos.
discard-draft = Descartar borrador
discard-title = ¿Descartar este borrador?
discard-detail = Se perderá lo que cambiaste desde la última vez que guardaste.
keep-it = Conservar
nothing-to-save = Aún no hay ninguna pregunta terminada que guardar. Lo que escribiste se conserva como borrador.
saved-with-unfinished = { $count ->
    [one] Guardado. La pregunta sin terminar queda en «Editar» para más tarde y no saldrá en el juego hasta que la termines.
   *[other] Guardado. Las { $count } preguntas sin terminar quedan en «Editar» para más tarde y no saldrán en el juego hasta que las termines.
}
has-unfinished = { $count ->
    [one] Hay una pregunta sin terminar.
   *[other] Hay { $count } preguntas sin terminar.
}
finish-unfinished = { $count ->
    [one] Terminarla
   *[other] Terminarlas
}
redo = Rehacer
undone = Cambio deshecho.
redone = Cambio rehecho.

## The editor's cards

form-title = Título
find = Buscar
only-unfinished = Solo sin terminar ({ $count })
cards-found = { $count ->
    [0] No se encontró ninguna pregunta.
    [one] Se encontró { $count } pregunta.
   *[other] Se encontraron { $count } preguntas.
}
go-to-page = Ir a
card-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }
add-question = Añadir pregunta
card-number = Pregunta { NUMBER($number, useGrouping: "false") }
card-place = Número. Escribe otro para moverla allí
form-kind = Tipo
kind-choice = Una correcta
kind-several = Varias correctas
kind-typed = Respuesta escrita
kind-order = Ordenar
kind-match = Emparejar
form-question = Pregunta
form-question-hint = Escribe la pregunta
rows-undrawn = Y { $count } más, que puedes ver en «Texto».
rows-choice = Opciones. Marca la correcta
rows-several = Opciones. Marca todas las correctas
rows-typed = La respuesta y otras que también valgan
rows-order = Elementos, en el orden correcto
rows-match = Elementos, cada uno con su pareja
form-option = Opción { $letter }
form-answer = Respuesta
form-other-answer = Respuesta { $number }
form-item = Elemento { $number }
form-partner = Pareja { $number }
form-within = Margen de error, si es un número
form-category = Categoría
form-explanation = Explicación
mark-right = { $option } es correcta
add-option = Añadir opción
add-answer = Aceptar otra respuesta
add-item = Añadir elemento
add-pair = Añadir pareja
remove-row = Quitar { $name }
move-row-up = Subir { $name }
move-row-down = Bajar { $name }
add-picture-to = Añadir imagen a { $name }
form-picture = Imagen
form-sound = Sonido
add-picture = Añadir imagen
add-sound = Añadir sonido
remove-picture = Quitar imagen
remove-sound = Quitar sonido
picture-added = Se añadió la imagen.
sound-added = Se añadió el sonido.
form-alt = Descripción
form-alt-hint = Para quienes no puedan verlo u oírlo. No reveles la respuesta.
clip-missing = Falta «{ $name }». Suelta aquí ese archivo.
clip-not-added = No se pudo añadir «{ $name }». { $why } { $hint }
move-up = Subir
move-down = Bajar
insert-below = Insertar pregunta debajo
duplicate = Duplicar
card-moved = Ahora es la pregunta { $number }.
card-duplicated = La copia es la pregunta { $number }.
card-deleted = Se eliminó la pregunta { $number }. Puedes recuperarla con «Deshacer».
badge-unfinished = Sin terminar
lack-prompt = Escribe la pregunta.
lack-options = Ponle dos o más opciones distintas.
lack-mark = Marca la opción correcta.
lack-marks = Marca las opciones correctas.
lack-answer = Escribe su respuesta.
lack-margin = Indica el margen de error con un número, como 0.5.
lack-items = Ponle dos o más elementos distintos.
lack-pairs = Ponle dos o más elementos, cada uno con una pareja distinta.
lack-partner = Dale una pareja a cada elemento, y un elemento a cada pareja.
lack-picture = Ponle a cada opción su texto o su imagen.
lack-approval = Comprueba que se haya leído bien.
approve-card = Está bien así

## The editor's text

episode-text = Texto del episodio
episode-text-hint = Escribe o pega aquí las preguntas.
text-is-empty = Escribe una pregunta y, en las líneas de abajo, sus opciones. Pon un * delante de la correcta y deja una línea en blanco antes de la siguiente pregunta. Sirve cualquier formato que se admita en un archivo.
text-has-no-cards = No se pudo leer ninguna pregunta en el texto, así que aún no hay tarjetas.
show-the-text = Ver texto
text-on-no-card = Parte del texto no está en ninguna tarjeta. Se perderá si cambias alguna.
finish-on-cards = { $count ->
    [one] La pregunta sin terminar tiene su tarjeta en «Preguntas».
   *[other] Las { $count } preguntas sin terminar tienen sus tarjetas en «Preguntas».
}
clip-for-text = Se añadió. Aparecerá donde el texto diga { $code }.
reading = Leyendo…
questions-read-as = { $count ->
    [one] { $count } pregunta, leída como { $format }
   *[other] { $count } preguntas, leídas como { $format }
}
earlier-questions = Preguntas anteriores
later-questions = Preguntas siguientes
advice-repeat = La pregunta de la línea { NUMBER($line, useGrouping: "false") } repite la de la línea { NUMBER($first, useGrouping: "false") }.
advice-position = La respuesta correcta está casi siempre en la posición { $position }. Quienes jueguen lo notarán.
advice-no-crorepati = Crorepati necesita cinco preguntas de cuatro opciones, y aquí hay { $count }.
advice-short-crorepati = Una partida completa de Crorepati necesita quince preguntas de cuatro opciones, y aquí hay { $count }.

## Sharing

share-title = Compartir «{ $title }»
share-link = Con un enlace
packing = Preparando…
link = Enlace
link-impossible = No se pudo crear el enlace: admite hasta 2 MB. Descarga el juego en su lugar.
link-long = Con { $length } caracteres, este enlace es demasiado largo para algunas aplicaciones de mensajería. Envía el juego descargado en su lugar.
copied = Copiado.
not-copied = El navegador no permite copiarlo. Selecciónalo y cópialo a mano.
qr-code = Código QR
enlarge-code = Ampliar código
share-game = Como juego en un solo archivo
share-game-about = Se juega sin conexión, desde una memoria USB o un archivo adjunto de correo.
download-game = Descargar juego
game-not-downloaded = No se pudo descargar el juego. Revisa tu conexión y vuelve a intentarlo.
share-file = Como archivo de cuestionario
share-file-about = Estos archivos incluyen las respuestas. Con JSON no se pierde nada, y los demás formatos avisan de lo que no pueden guardar.
as-json = JSON
as-text = Texto
as-csv = CSV
as-gift = Moodle GIFT
share-paper = En papel
share-paper-about = Una hoja de preguntas, con las soluciones en otra aparte. La versión B tiene las preguntas y las opciones en otro orden.
print-questions = Imprimir preguntas
print-key = Imprimir soluciones
paper-key = Soluciones
paper-order = Numera los elementos en orden.
paper-match = Escribe junto a cada elemento la letra de su pareja.
paper-sound = (Escucha el sonido).
paper-also = También se acepta: { $answers }
paper-name = Nombre:
paper-date = Fecha:
paper-versions = Qué imprimir
paper-version-a = Versión A
paper-version-b = Versión B
paper-both = Ambas
paper-boxes = De arriba abajo: { $marks }

## Only in saved reports. No file gets these any more.

hint-several-right = El juego ya admite estas preguntas. Vuelve a abrir el archivo.
problem-moodle-xml = Es Moodle XML, que no se podía leer cuando se abrió el archivo.
hint-moodle-xml = El juego ya lo lee. Vuelve a abrir el archivo.
