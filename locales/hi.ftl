### The Hindi catalogue of Trivia Challenge. It is model-written. en.ftl explains the messages and their variables.

## Lists

list-separator = { ", " }
digit-group-separator = { "," }
and-a-half = { ".5" }

## Modes, scores and teams

mode-classic = क्लासिक
mode-crorepati = करोड़पति
mode-practice = अभ्यास
mode-party = पार्टी
mode-exam = परीक्षा
score-out-of = { $length } में से { $points }
team-unnamed = टीम { $number }

## Why a game can't start, a lifeline can't be used, or a link can't be opened

deal-no-category = कम से कम एक विषय चुनें।
deal-too-few-for-crorepati = करोड़पति के लिए चार-चार विकल्पों वाले कम से कम पाँच सवाल चाहिए।
deal-too-few-for-turns = बारी-बारी से खेलने के लिए हर टीम के हिस्से में कम से कम एक सवाल आना चाहिए।
deal-too-many-teams = “बारी-बारी से” या “बज़र” में 8 टीमें तक खेल सकती हैं, और “सब जवाब दें” में 30 तक।
name-taken = दो टीमों का नाम एक नहीं हो सकता।
lifeline-used = इस्तेमाल हो चुकी है
lifeline-last-question = आख़िरी सवाल पर नहीं
lifeline-no-spare = कोई और सवाल नहीं
link-cut-short = यह लिंक आते-आते कट गया या ख़राब हो गया। इसे दोबारा मँगाएँ, या फ़ाइल मँगाएँ।
link-too-large = यह लिंक खुलने पर 2 MB की सीमा से बड़ा हो जाता है। इसकी जगह फ़ाइल मँगाएँ।
link-later-version = यह लिंक खेल के नए वर्ज़न से बना है। ऑनलाइन रहते हुए पेज रीलोड करें, फिर इसे दोबारा खोलें।

## Reading files

## What a file was read as. Each follows "read as".

format-unknown = टेक्स्ट
format-blocks = लाइनों के ब्लॉक
format-starred = स्टार वाला टेक्स्ट
format-json = JSON
format-yaml = YAML
format-labelled = लेबल वाला टेक्स्ट
format-gift = Moodle GIFT
format-moodle-xml = Moodle XML
format-opentriviaqa = OpenTriviaQA
format-table = टेबल
format-list = सवाल-जवाब की सूची
format-anki = Anki का एक्सपोर्ट
format-xlsx = Excel वर्कबुक
format-xls = Excel 97 वर्कबुक
format-ods = OpenDocument स्प्रेडशीट
format-docx = Word डॉक्यूमेंट
format-pdf = PDF

## Where a problem is. $problem is one or two whole sentences.

place-sheet = शीट “{ $name }”, पंक्ति { NUMBER($row, useGrouping: "false") }: { $problem }
place-question = सवाल { $number }: { $problem }
place-prompt = सवाल { $number }, “{ $prompt }”: { $problem }
place-question-page = सवाल { $number }, पेज { NUMBER($page, useGrouping: "false") }: { $problem }
place-prompt-page = सवाल { $number }, “{ $prompt }”, पेज { NUMBER($page, useGrouping: "false") }: { $problem }
place-page = पेज { NUMBER($page, useGrouping: "false") }: { $problem }
place-also-elsewhere = { $count ->
    [one] { $problem } यही बात { $count } और जगह पर भी है।
   *[other] { $problem } यही बात { $count } और जगहों पर भी है।
}
place-also-lines = { $count ->
    [one] { $problem } यही बात लाइन { NUMBER($lines, useGrouping: "false") } में भी है।
   *[other] { $problem } यही बात इन लाइनों में भी है: { NUMBER($lines, useGrouping: "false") }।
}
place-also-many = { $problem } यही बात लाइन { NUMBER($lines, useGrouping: "false") } में और इनके अलावा { $more } और में भी है।

## Why a whole file gives no questions

problem-too-large = यह फ़ाइल 20 MB से बड़ी है।
hint-split = इसे छोटी फ़ाइलों में बाँट दें।
problem-empty = यह फ़ाइल ख़ाली है।
hint-empty = इसमें कुछ सवाल लिखकर सेव करें।
problem-not-text = इस फ़ाइल में टेक्स्ट नहीं है।
hint-not-text = टेक्स्ट, JSON, CSV, स्प्रेडशीट, Word (.docx) या PDF में सेव किया हुआ क्विज़ खोलें।
problem-encoding = { $name } कोई एन्कोडिंग नहीं है।
hint-encoding = UTF-8 या windows-1252 आज़माएँ।
problem-format = { $name } कोई फ़ॉर्मैट नहीं है।
hint-format = labelled, starred या table आज़माएँ।
problem-damaged = यह फ़ाइल ख़राब या अधूरी है।
hint-damaged = इसे उसी प्रोग्राम में खोलें जिसमें यह बनी थी, और दोबारा सेव करें।
problem-unpacks = यह फ़ाइल खुलने पर 100 MB से बड़ी हो जाती है।
problem-many-lines = इस फ़ाइल में 20,00,000 से ज़्यादा लाइनें हैं।
problem-many-questions = इस फ़ाइल में 1,00,000 से ज़्यादा सवाल हैं।
problem-not-a-quiz = कोई सवाल नहीं मिला। यह फ़ाइल ({ $format }) क्विज़ नहीं लगती: “{ $text }” से आगे कुछ भी विकल्पों वाले सवाल जैसा नहीं है।
hint-write-one = हर सवाल एक लाइन में लिखें, फिर हर जवाब अलग लाइन में, और सही जवाब से पहले * लगाएँ।
hint-write-list = सवालों की सूची लिखें, जिसमें हर सवाल के साथ "question", "options" और "answer" हों।
hint-header = इसमें ऐसा हेडर लगाएँ: Question, A, B, C, D, Answer
problem-no-questions = इस फ़ाइल में कोई सवाल नहीं मिला। इसे इस रूप में पढ़ा गया: { $format }।
problem-nothing-marked = इस फ़ाइल में कहीं भी सही जवाब पर निशान नहीं है।
hint-flag-first = हर सही विकल्प से पहले * लगाएँ। अगर हमेशा पहला ही सही है, तो --answers first से बताएँ।
problem-counting = जवाबों के नंबर 0 से भी शुरू हो सकते हैं और 1 से भी, और फ़ाइल से यह पता नहीं चलता।
hint-flag-counting = --answers from-0 या --answers from-1 से बताएँ, या हर जवाब में उसके विकल्प का टेक्स्ट लिखें।
hint-positions = अगर ये विकल्पों के स्थान हैं, तो हर जवाब में उसके विकल्प का अक्षर लिखें।
hint-star-or-text = हर सही विकल्प से पहले * लगाएँ, या हर जवाब में उसके विकल्प का टेक्स्ट लिखें।

## Kinds of file that are not read

problem-picture = यह तस्वीर है, जो पढ़ी नहीं जा सकती।
hint-picture = अगर इसमें सवालों का पेज है, तो फ़ोन के कैमरा ऐप या Google Lens से उसका टेक्स्ट कॉपी करके पेस्ट करें।
problem-rtf = यह रिच टेक्स्ट फ़ाइल (.rtf) है, जो पढ़ी नहीं जा सकती।
hint-rtf = इसे सादे टेक्स्ट या .docx में सेव करें, या सवाल कॉपी करके पेस्ट करें।
problem-utf32 = यह UTF-32 में सेव किया हुआ टेक्स्ट है, जो पढ़ा नहीं जा सकता।
hint-utf32 = इसे UTF-8 में सेव करें।
problem-shortcut = यह Google डॉक्यूमेंट का शॉर्टकट है, जो पढ़ा नहीं जा सकता।
hint-shortcut = Google Docs या Sheets में फ़ाइल, डाउनलोड, फिर Word (.docx) या Excel (.xlsx) चुनें, या टेक्स्ट पेस्ट करें।
problem-qti = यह QTI फ़ाइल है, जो पढ़ी नहीं जा सकती।
hint-qti = जिस प्रोग्राम में यह बनी थी, उससे क्विज़ को Word, PDF या टेक्स्ट में एक्सपोर्ट या प्रिंट करें।
problem-xml = यह XML है, जो पढ़ा नहीं जा सकता।
hint-xml = इसकी जगह सवालों को टेक्स्ट, CSV, JSON या GIFT में एक्सपोर्ट करें।
problem-latex = यह LaTeX है, जो पढ़ा नहीं जा सकता।
hint-latex = इसकी जगह इससे बनने वाली PDF खोलें।
problem-toml = यह TOML या INI है, जो पढ़ा नहीं जा सकता।
problem-locked = यह फ़ाइल पासवर्ड से लॉक है, इसलिए पढ़ी नहीं जा सकती।
hint-locked = इसे खोलें, पासवर्ड हटाएँ (Office में: फ़ाइल, जानकारी, प्रोटेक्ट, पासवर्ड से एन्क्रिप्ट करें), और दोबारा सेव करें।
problem-slides = यह स्लाइड शो है, जो पढ़ा नहीं जा सकता।
hint-slides = PowerPoint या Impress में फ़ाइल, एक्सपोर्ट, फिर PDF चुनें। या आउटलाइन व्यू से सवाल कॉपी करके पेस्ट करें।
problem-xlsb = यह बाइनरी Excel वर्कबुक (.xlsb) है, जो पढ़ी नहीं जा सकती।
hint-xlsb = Excel में फ़ाइल, सेव ऐज़, फिर Excel वर्कबुक (.xlsx) चुनें।
problem-excel95 = यह Excel 95 या उससे पहले की वर्कबुक है, जो पढ़ी नहीं जा सकती।
hint-excel95 = Excel या LibreOffice में फ़ाइल, सेव ऐज़, फिर Excel वर्कबुक (.xlsx) चुनें।
problem-doc = यह पुराना Word डॉक्यूमेंट (.doc) है, जो पढ़ा नहीं जा सकता।
hint-doc = Word या LibreOffice में फ़ाइल, सेव ऐज़, फिर Word डॉक्यूमेंट (.docx) चुनें।
problem-old-office = यह पुरानी या ख़राब Office फ़ाइल (.doc, .xls या .ppt) है, जो पढ़ी नहीं जा सकती।
hint-old-office = इसे उसी प्रोग्राम में खोलें जिसमें यह बनी थी, और .docx, .xlsx या PDF में सेव करें।
problem-odt = यह OpenDocument टेक्स्ट (.odt) है, जो पढ़ा नहीं जा सकता।
hint-odt = LibreOffice में फ़ाइल, सेव ऐज़, फिर Word (.docx) चुनें।
problem-iwork = यह Pages, Numbers या Keynote की फ़ाइल है, जो पढ़ी नहीं जा सकती।
hint-iwork = उस प्रोग्राम में फ़ाइल, एक्सपोर्ट, फिर Word, Excel या PDF चुनें।
problem-h5p = यह H5P पैकेज है, जो पढ़ा नहीं जा सकता।
hint-h5p = इसे zip फ़ाइल की तरह अनज़िप करके content/content.json खोलें, या H5P के एडिटर से सवाल कॉपी करें।
problem-anki = यह Anki पैकेज है, जो पढ़ा नहीं जा सकता।
hint-anki = Anki में फ़ाइल, एक्सपोर्ट, फिर “नोट्स इन प्लेन टेक्स्ट” चुनें।
problem-course = यह QTI या कोर्स पैकेज है, जो पढ़ा नहीं जा सकता।
problem-archive = यह आर्काइव है, और इसमें खोलने के लिए कोई एक क्विज़ नहीं मिला।
hint-archive = इसे अनज़िप करें, और अंदर का क्विज़ खोलें।

## Why one question is left out

problem-no-prompt = इस सवाल में कोई टेक्स्ट नहीं है।
problem-empty-option = इस सवाल का एक विकल्प ख़ाली है।
problem-few-options = इस सवाल में दो अलग-अलग विकल्प भी नहीं हैं।
problem-many-options = इस सवाल में 10 से ज़्यादा विकल्प हैं।
problem-no-such-option = इस सवाल का जवाब इसके विकल्पों में नहीं है।
problem-answerless = इस सवाल का जवाब नहीं दिया गया है।
hint-give-answer = इसका जवाब लिखें, या सही विकल्पों पर निशान लगाएँ।
problem-margin = इस सवाल में फ़र्क़ की छूट शून्य से कम है।
hint-margin = बताएँ कि संख्या में कितना फ़र्क़ चलेगा, जैसे 0.5।
problem-empty-item = इस सवाल का एक आइटम ख़ाली है।
problem-few-items = इस सवाल में क्रम में लगाने या मिलाने के लिए दो अलग-अलग आइटम भी नहीं हैं।
problem-many-items = इस सवाल में क्रम में लगाने या मिलाने के लिए 20 से ज़्यादा आइटम हैं।
hint-items = इसमें 2 से 20 अलग-अलग आइटम दें, और कोई ख़ाली न हो।
problem-open = यह बिना विकल्पों वाला सवाल है।
problem-ordering = यह क्रम में लगाने वाला सवाल है।
problem-matching = यह जोड़ी मिलाने वाला सवाल है।
problem-essay = यह निबंध वाला सवाल है।
problem-cloze = यह ख़ाली जगह भरने वाला (Cloze) सवाल है।
problem-no-answer = “{ $prompt }” में सही जवाब पर निशान नहीं है।
hint-no-answer = सही विकल्प से पहले * लगाएँ, या जवाब लिखें।
problem-no-options = “{ $prompt }” में कोई विकल्प नहीं है।
hint-give-options = इसमें टाइप करने वाला जवाब दें, या विकल्प देकर सही वालों पर निशान लगाएँ।
problem-no-match = जवाब “{ $answer }” किसी विकल्प से नहीं मिलता।
hint-no-match = सही विकल्प का नंबर, अक्षर या हूबहू टेक्स्ट लिखें।
problem-several-right = इस सवाल के कई सही जवाब हैं।
problem-media-dropped = यह सवाल इसकी तस्वीर या आवाज़ के बिना रखा गया।
problem-exam-dropped = “exam” मोड छोड़ दिया गया।
hint-flag-all = तस्वीरों और आवाज़ समेत हर तरह के सवाल के लिए --all जोड़ें।
problem-pictures = इस सवाल के विकल्प तस्वीरें हैं।
hint-pictures = सारी तस्वीरें होने पर ही यह खेला जा सकेगा। तस्वीरें जोड़ें, या हर विकल्प शब्दों में लिखें।
hint-no-prompt = विकल्पों से पहले सवाल लिखें।
hint-empty-option = उसे भरें या हटा दें।
hint-two-to-ten = इसमें 2 से 10 अलग-अलग विकल्प दें।
hint-exact-text = सही विकल्प का हूबहू टेक्स्ट लिखें।
problem-key = उत्तर कुंजी में जवाबों की गिनती { $answers } है और सवालों की { $questions }, इसलिए मिलान नहीं हो सकता।
hint-key = हर जवाब से पहले उसके सवाल का नंबर लिखें।
problem-answer-count = “{ $prompt }” में जवाबों की गिनती { $found } है, जबकि बाक़ी में { $usual }।
hint-answer-count = इसमें बाक़ी सवालों जितने जवाब दें, हर एक अलग लाइन में, और सही जवाब का नंबर जाँच लें।
problem-lines-missing = “{ $text }” में पूरे सवाल जितनी लाइनें नहीं हैं।
hint-eight-lines = एक सवाल में आठ लाइनें होती हैं: विषय, सवाल, चार जवाब, सही जवाब, व्याख्या।
problem-unfinished = “{ $text }” पूरा होने से पहले ही फ़ाइल ख़त्म हो जाती है।

## What was read with a repair or a guess

problem-guessed = यह फ़ाइल UTF-8 में नहीं है। इसे अंदाज़े से { $encoding } मानकर पढ़ा गया।
hint-utf8 = अक्षर ग़लत दिखें, तो दूसरी एन्कोडिंग चुनें, या फ़ाइल को UTF-8 में सेव करें।
problem-bytes = कुछ बाइट { $encoding } में नहीं हैं, और उनकी जगह � दिखता है।
problem-stray-bytes = कुछ बाइट को छोड़कर यह फ़ाइल UTF-8 में है। उन्हें windows-1252 मानकर पढ़ा गया।
problem-columns = इस पंक्ति में 64 से ज़्यादा कॉलम हैं। आगे के कॉलम नहीं पढ़े गए।
hint-columns = सवाल, विकल्प और जवाब पहले 64 कॉलम में ले आएँ।
problem-skipped = “{ $text }” किसी सवाल का हिस्सा नहीं है, इसलिए छोड़ दिया गया।
hint-skipped = अगर यह किसी सवाल का हिस्सा है, तो इसे उसके विकल्पों से पहले रखें।
problem-page-header = “{ $text }” पेज के हेडर या फ़ुटर की तरह बार-बार आता है, इसलिए छोड़ दिया गया।
hint-page-header = अगर यह सवाल का हिस्सा है, तो इसे हर बार अलग शब्दों में लिखें।
problem-mark = { $look ->
    [highlight] हर सवाल में हाइलाइट वाले अकेले विकल्प को सही माना गया।
    [colour] हर सवाल में अलग रंग वाले अकेले विकल्प को सही माना गया।
    [bold] हर सवाल में बोल्ड अक्षरों वाले अकेले विकल्प को सही माना गया।
    [underline] हर सवाल में अंडरलाइन वाले अकेले विकल्प को सही माना गया।
    [italic] हर सवाल में तिरछे अक्षरों वाले अकेले विकल्प को सही माना गया।
   *[sign] हर सवाल में “{ $sign }” वाले अकेले विकल्प को सही माना गया।
}
hint-star = पक्का करने के लिए हर सही विकल्प से पहले * लगाएँ।
problem-lone-mark = { $look ->
    [star] सिर्फ़ इसी विकल्प पर स्टार है, इसलिए इसे सही माना गया।
    [highlight] सिर्फ़ यही विकल्प हाइलाइट है, इसलिए इसे सही माना गया।
    [colour] सिर्फ़ इसी विकल्प का रंग अलग है, इसलिए इसे सही माना गया।
    [bold] सिर्फ़ यही विकल्प बोल्ड है, इसलिए इसे सही माना गया।
    [underline] सिर्फ़ यही विकल्प अंडरलाइन है, इसलिए इसे सही माना गया।
    [italic] सिर्फ़ इसी विकल्प के अक्षर तिरछे हैं, इसलिए इसे सही माना गया।
   *[sign] सिर्फ़ इसी विकल्प पर “{ $sign }” है, इसलिए इसे सही माना गया।
}
problem-in-brackets = हर सवाल में ब्रैकेट वाले अक्षर को उसका जवाब माना गया।
problem-answer-first = हर सवाल और उसके विकल्पों के बीच की लाइन को जवाब माना गया।
problem-from-zero = विकल्पों के नंबर 1 से शुरू हैं, पर जवाबों की गिनती 0 से है, और उन्हें वैसे ही पढ़ा गया।
hint-from-zero = कोई शक न रहे, इसके लिए हर जवाब में उसके विकल्प का टेक्स्ट लिखें।
problem-numbers-are-texts = हर जवाब ऐसी संख्या है जो किसी विकल्प का टेक्स्ट भी है, और उसे वही टेक्स्ट माना गया।
hint-flag-positions = अगर ये विकल्पों के स्थान हैं, तो --answers from-0 या --answers from-1 से बताएँ।
problem-answers-added = कोई भी जवाब अपने विकल्पों से नहीं मिलता, इसलिए हर जवाब को एक और विकल्प बनाकर जोड़ दिया गया।
hint-answers-added = अगर जवाब विकल्पों में से ही हैं, तो उन्हें हूबहू विकल्पों जैसा लिखें।
problem-position-or-text = जवाब “{ $answer }” विकल्प का स्थान भी हो सकता है और टेक्स्ट भी। इसे “{ $option }” माना गया।
hint-letter = अगर यह ग़लत है, तो इसकी जगह सही विकल्प का अक्षर लिखें।
problem-other-words = जवाब “{ $answer }” में लेबल एक विकल्प का है, पर शब्द अलग हैं। इसे “{ $option }” माना गया।
problem-lone-number = फ़ाइल के बाक़ी जवाब विकल्पों के टेक्स्ट हैं, पर “{ $answer }” नहीं। इसे “{ $option }” माना गया।
problem-disagree = इस सवाल का जवाब दो बार दिया गया है, और दोनों अलग हैं। जवाब वाली लाइन को माना गया।
hint-disagree = जो ग़लत है, उसे हटा दें।
problem-as-cards = यहाँ कोई सवाल नहीं पूछा गया है, इसलिए हर टर्म को सवाल और उसके बाद लिखी बात को जवाब माना गया।
hint-as-cards = अगर ये कार्ड हैं, तो पहली लाइन में “Flashcards” या “Term, Definition” लिखकर बताएँ।
problem-as-spellings = इस सवाल के एक से ज़्यादा जवाब हैं। इनमें से कोई भी टाइप किया जा सकता है।
hint-as-spellings = अगर ये विकल्प हैं, तो सही वाले से पहले * लगाएँ।
problem-as-pairs = इस सवाल का जवाब नहीं दिया गया है, और हर विकल्प में तीर है। इन्हें मिलाने वाली जोड़ियाँ माना गया।
hint-as-pairs = अगर ये विकल्प हैं, तो सही वाले से पहले * लगाएँ।
problem-as-typed = बाक़ी सवालों में विकल्प हैं, पर इसमें नहीं। इसका जवाब टाइप करना होगा।
hint-as-typed = अगर इसमें विकल्प होने चाहिए, तो हर एक को अलग लाइन में लिखें।
problem-several-marked = यहाँ एक से ज़्यादा विकल्पों पर निशान है, इसलिए खिलाड़ी को वे सभी चुनने होंगे।
hint-several-marked = अगर यही मतलब है, तो “Choose all that apply” लिखें। नहीं तो एक निशान हटा दें।
problem-label-skipped = इससे पहले का एक विकल्प ग़ायब है।
hint-labels = विकल्पों के अक्षर और जवाब जाँच लें।
problem-label-repeated = यह लेबल दो बार आया है।
problem-option-joined = “{ $text }” को ऊपर वाले विकल्प का बाक़ी हिस्सा माना गया।
hint-one-line = सवाल का हर हिस्सा एक ही लाइन में रखें, और सवालों के बीच एक ख़ाली लाइन छोड़ें।
problem-lines-joined = इन { $count } लाइनों को एक ही टेक्स्ट माना गया।
problem-option-asks = “{ $text }” सवाल जैसा लगता है, पर इसे विकल्प माना गया।
problem-option-count = इस सवाल में { $found } विकल्प हैं, जबकि बाक़ी में { $usual }।
problem-no-category = यहाँ सवाल के विषय की लाइन ग़ायब है।
hint-add-line = वह लाइन जोड़ें, या उसकी जगह ख़ाली लाइन छोड़ें।
problem-no-explanation = यहाँ सवाल की व्याख्या की लाइन ग़ायब है।
problem-spare-line = इस लाइन को व्याख्या माना गया, हालाँकि ज़्यादातर सवालों में व्याख्या नहीं है।
problem-heading = “{ $text }” को हेडिंग माना गया।
problem-glued = इस लाइन से “{ $text }” जुड़ा हुआ है, जिसे अलग लाइन माना गया।
problem-points = हर सवाल के विकल्पों से पहले एक संख्या है। उसे सवाल के अंक मानकर छोड़ दिया गया।
hint-points = खेल में इन अंकों का इस्तेमाल नहीं होता, इसलिए वे लाइनें हटाई जा सकती हैं।
problem-first-number = संख्याओं वाली दो लाइनों में से कोई भी जवाब हो सकती है। हर जगह पहली को माना गया।
hint-two-numbers = एक-दो जवाब जाँच लें। खेल में फ़ाइल के अंकों का इस्तेमाल नहीं होता, इसलिए वह लाइन हटाई जा सकती है।
problem-second-number = संख्याओं वाली दो लाइनों में से कोई भी जवाब हो सकती है। हर जगह दूसरी को माना गया।
problem-slashes = इस फ़ाइल में लंबी लाइनें “/” से तोड़ी गई हैं, और इसे वैसे ही पढ़ा गया।
hint-slashes = लंबी लाइनें अपने आप नीचे आ जाती हैं, इसलिए ये स्लैश हटाए जा सकते हैं।
problem-dollars = स्टार, संख्याएँ और चिह्न $…$ के अंदर हैं, जैसे किसी वेब पेज से कॉपी किए गए हों। डॉलर के चिह्न हटा दिए गए।
hint-dollars = डॉलर के चिह्न हटाएँ, या टेक्स्ट दोबारा कॉपी करें।
problem-repeated-option = विकल्प “{ $text }” दो बार आया है।
hint-repeated-option = इनमें से एक को बदलें। तब तक, अगर यही जवाब है, तो दोनों सही माने जाएँगे।
problem-needs-picture = लगता है इस सवाल में तस्वीर चाहिए।
hint-needs-picture = एडिटर में तस्वीर जोड़ें, या उसे शब्दों में बताएँ।
problem-clip-missing = फ़ाइल “{ $name }” क्विज़ के साथ नहीं आई।
hint-clip-missing = वह फ़ाइल एपिसोड के पेज पर डालें, या उसे क्विज़ फ़ाइल के फ़ोल्डर में रखकर दोनों साथ खोलें।
problem-clip-on-web = “{ $name }” एक वेब पते पर है, और यह खेल दूसरी साइटों से कुछ नहीं लाता।
hint-clip-on-web = उसे इसी नाम से सेव करें। फिर एपिसोड के पेज पर डालें, या क्विज़ फ़ाइल के फ़ोल्डर में रखें।
problem-clip-unknown = कोई तस्वीर या आवाज़ ख़राब है, या ऐसे फ़ॉर्मैट में है जो चल नहीं सकता।
problem-clip-not-shown = एक तस्वीर { $kind } फ़ॉर्मैट में है, जिसे ब्राउज़र नहीं दिखा सकते।
hint-clip-kind = तस्वीर के लिए PNG, JPEG, GIF, WebP या SVG लें, और आवाज़ के लिए MP3, M4A, Ogg या WAV।
problem-clip-bytes = कोई तस्वीर या आवाज़ { $most } MB से बड़ी है।
problem-clip-pixels = एक तस्वीर में { $most } मिलियन से ज़्यादा पिक्सेल हैं।
hint-clip-smaller = उसकी छोटी कॉपी इस्तेमाल करें।
problem-media-full = तस्वीर या आवाज़ के लिए जगह नहीं है: एक एपिसोड में ये कुल { $most } MB तक, और गिनती में { $count } तक आ सकती हैं।
hint-media-full = छोटी फ़ाइलें इस्तेमाल करें, या एपिसोड को दो हिस्सों में बाँट दें।
problem-clip-explains = व्याख्या में लगी एक तस्वीर छोड़ दी गई।
hint-clip-explains = अगर वह सवाल का हिस्सा है, तो उसे विकल्पों के ऊपर ले जाएँ।
problem-other-quiz = आर्काइव में “{ $name }” भी है, जिसे खोला नहीं गया।
hint-other-quiz = उसे भी खेलना हो, तो आर्काइव अनज़िप करके वहाँ से खोलें।
problem-clip-drawn = इस सवाल का कोई चार्ट, ड्रॉइंग या फ़ॉर्मूला दिखाया नहीं जा सकता।
hint-clip-drawn = उसका स्क्रीनशॉट लेकर एडिटर में जोड़ें।
problem-clip-no-place = एक तस्वीर या आवाज़ छोड़ दी गई: विकल्प में एक ही तस्वीर आती है, और क्रम में लगाने वाले आइटम में एक भी नहीं।
hint-clip-no-place = उसे सवाल में ही लगा दें।
problem-many-warnings = यहाँ से आगे इतनी चेतावनियाँ हैं कि सब दिखाई नहीं जा सकतीं।
hint-many-warnings = पहले वाली ठीक करके फिर कोशिश करें।

## Word documents and workbooks

problem-struck-out = “{ $text }” से आगे, काटा हुआ टेक्स्ट नहीं पढ़ा गया।
hint-struck-out = अगर वह किसी सवाल का हिस्सा है, तो उसे काटने वाली लकीर हटा दें।
problem-text-box = टेक्स्ट के बगल के छोटे टेक्स्ट बॉक्स, जैसे “{ $text }”, आख़िर में रख दिए गए।
hint-text-box = अगर कोई बॉक्स किसी सवाल का हिस्सा है, तो उसका टेक्स्ट उसी सवाल में टाइप करें।
problem-notes = फ़ुटनोट, एंडनोट और कमेंट नहीं पढ़े गए।
hint-notes = अगर किसी में जवाब या व्याख्या है, तो उसे उसके सवाल के नीचे टाइप करें।
problem-embedded = इस डॉक्यूमेंट का एक हिस्सा इसके अंदर रखी दूसरी फ़ाइल है, जो पढ़ी नहीं गई।
hint-embedded = डॉक्यूमेंट को Word में खोलकर दोबारा सेव करें, इससे दोनों एक हो जाएँगे।
problem-hidden-cells = छिपी हुई पंक्तियाँ और कॉलम नहीं पढ़े गए।
hint-hidden-cells = अगर वे क्विज़ का हिस्सा हैं, तो उन्हें अनहाइड करें, और फ़िल्टर लगा हो तो हटा दें।
problem-formulas = जो फ़ॉर्मूले अपने नतीजों के बिना सेव हुए थे, उन्हें ख़ाली सेल माना गया।
hint-formulas = फ़ाइल को किसी स्प्रेडशीट प्रोग्राम में खोलकर दोबारा सेव करें।
problem-sheet = शीट “{ $name }” में कोई सवाल नहीं है, इसलिए छोड़ दी गई।

## PDF

problem-pdf-unreadable = यह PDF पढ़ी नहीं जा सकी। शायद यह ख़राब है, या इस डिवाइस के लिए बहुत भारी है।
hint-pdf-original = वह फ़ाइल खोलें जिससे PDF बनी थी, या सवाल कॉपी करके पेस्ट करें।
problem-pdf-no-reader = यह PDF है, जिसे खेल का यह वर्ज़न नहीं पढ़ता।
problem-pdf-locked = यह PDF पासवर्ड से लॉक है।
hint-pdf-locked = इसे पासवर्ड से खोलें, और नई PDF में प्रिंट करें।
problem-pdf-long = इस PDF में 2,000 से ज़्यादा पेज हैं।
problem-pdf-letters = इस PDF के कुछ अक्षर पहचाने नहीं जा सके। उनकी जगह � दिखता है, सबसे पहले “{ $text }” में।
hint-pdf-letters = उन्हें एडिटर में ठीक करें, या वह फ़ाइल खोलें जिससे PDF बनी थी।
problem-pdf-file = यह PDF पढ़ी नहीं जा सकती: { $reason }।
problem-pdf-pages = { $count ->
    [one] पेज { NUMBER($pages, useGrouping: "false") } छोड़ दिया गया: { $reason }।
   *[other] पेज { NUMBER($pages, useGrouping: "false") } छोड़ दिए गए: { $reason }।
}
problem-because-scanned = स्कैन की तरह सिर्फ़ तस्वीरें हैं, टेक्स्ट नहीं
hint-pdf-recognise = वह फ़ाइल खोलें जिससे PDF बनी थी। या Google Docs या Word से इसका टेक्स्ट निकलवाकर .docx में सेव करें।
problem-because-garbled = टेक्स्ट गड़बड़ है, और कॉपी करने पर भी ऐसा ही आएगा
problem-because-damaged = फ़ाइल ख़राब या अधूरी है
problem-because-detailed = एक ही पेज पर बहुत ज़्यादा चीज़ें हैं
place-more-pages = वग़ैरह
place-page-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }

## JSON, YAML and tables. Names in straight quotes are those of the file, and stay in English.

hint-json = उस लाइन और उससे पहले वाली में देखें कि कोई कोट, कॉमा या ब्रैकेट छूटा तो नहीं।
problem-deep = इस फ़ाइल में एक के अंदर एक 64 से ज़्यादा परतें हैं।
hint-deep = परतें कम करें।
problem-many-values = इस फ़ाइल में 30,00,000 से ज़्यादा वैल्यू हैं।
problem-item = यह आइटम सवाल नहीं है।
hint-item = बाक़ी की तरह इसमें भी "question", "options" और "answer" दें।
problem-uneven = इस सूची की लंबाई { $found } है और सवालों की सूची की { $questions }, इसलिए मिलान नहीं हो सकता।
hint-uneven = सवालों, विकल्पों और जवाबों की सूचियों में हर सवाल के लिए एक-एक आइटम रखें।
problem-cells = इस पंक्ति में हेडर से ज़्यादा सेल हैं।
hint-cells = जिस सेल के अंदर सेल अलग करने वाला चिह्न हो, उसके दोनों ओर कोट लगाएँ।
problem-empty-cell = इस पंक्ति में एक फ़ालतू ख़ाली सेल है, जिसे छोड़ दिया गया।
hint-empty-cell = पंक्ति में उतने ही सेल रखें जितने हेडर में हैं।
problem-answer-field = माना गया कि जवाब “{ $name }” में हैं।
hint-answer-field = पक्का करने के लिए इसका नाम “answer” रखें।
problem-answer-column = हेडर नहीं है, और जवाब एक से ज़्यादा कॉलम में हो सकते हैं। जो सबसे ठीक लगा, वही लिया गया।
hint-answer-column = सबसे ऊपर ऐसी पंक्ति जोड़ें: Question, A, B, C, D, Answer
problem-no-pairs = यह जोड़ी मिलाने वाला सवाल है, पर पता नहीं चलता कि किसकी जोड़ी किससे है।
problem-pairs-guessed = मिलाने वाले आइटम दो सूचियों में हैं। बाईं ओर के हर आइटम की जोड़ी उसके स्थान के हिसाब से बनाई गई, इसलिए एक बार देख लें।
hint-pairs = हर जोड़ी को एक विकल्प में लिखें, जैसे गाय -> बछड़ा।
problem-item-type = “{ $name }” प्रकार के आइटम का कोई सही जवाब नहीं है, इसलिए छोड़ दिया गया।
hint-item-type = खेल में स्लाइड या सर्वे नहीं होते, इसलिए इन्हें हटाया जा सकता है।
problem-mode = “{ $name }” नाम का कोई मोड नहीं है, इसलिए इसे छोड़ दिया गया।
hint-mode = मोड ये हैं: classic, crorepati, practice, party और exam।
problem-ladder = इनाम की सीढ़ी छोड़ दी गई। { $reason }
hint-ladder = इसे ऐसे लिखें: { "{" }"currency": "points", "prizes": [10, 20, 50, 100, 200], "safe": [2]{ "}" }
problem-json-cut-short = JSON में यहाँ गड़बड़ है: फ़ाइल बीच में ही ख़त्म हो जाती है।
problem-json-line = JSON में यहाँ गड़बड़ है: यह लाइन एक पूरा ऑब्जेक्ट नहीं है।
problem-json-large = JSON में यहाँ गड़बड़ है: यह बहुत बड़ा है।
problem-json-value = JSON में यहाँ गड़बड़ है: वैल्यू होनी चाहिए थी, और टेक्स्ट पर कोट लगाना ज़रूरी है।
problem-json-colon = JSON में यहाँ गड़बड़ है: नाम के बाद कोलन होना चाहिए था।
problem-json-comma = JSON में यहाँ गड़बड़ है: कॉमा या बंद करने वाला ब्रैकेट होना चाहिए था।
problem-json-name = JSON में यहाँ गड़बड़ है: कोट के अंदर नाम होना चाहिए था।
problem-json-quote = JSON में यहाँ गड़बड़ है: बंद करने वाला कोट ग़ायब है।
problem-ladder-object = सीढ़ी एक ऑब्जेक्ट होनी चाहिए।
problem-ladder-field = सीढ़ी में सिर्फ़ करेंसी, इनाम और सुरक्षित पड़ाव होते हैं।
problem-ladder-numbers = इनाम और सुरक्षित पड़ाव पूर्ण संख्याओं की सूचियाँ होते हैं।
problem-ladder-length = सीढ़ी में 1 से 30 इनाम होते हैं।
problem-ladder-rising = सीढ़ी का हर इनाम पिछले से बड़ा होता है।
problem-ladder-safe = सुरक्षित पड़ाव किसी पायदान का नंबर होता है, जिसकी गिनती 1 से होती है।
problem-version = यह एपिसोड फ़ॉर्मैट के ऐसे वर्ज़न में है जिसे यह खेल अभी नहीं पहचानता।
hint-version = इसे खेल के सबसे नए वर्ज़न में खोलें।
problem-field-missing = "{ $field }" ग़ायब है।
problem-field-shape = इस सवाल का "{ $field }" फ़ॉर्मैट के मुताबिक़ नहीं है।
problem-field-text = "{ $field }" में टेक्स्ट होना चाहिए।
problem-difficulty = "difficulty" में "easy", "medium" या "hard" होना चाहिए।
problem-prize = "prize" में पूर्ण संख्या होनी चाहिए।
hint-own-json = सवाल ऐसे लिखते हैं: { "{" }"question": "…", "options": ["…", "…"], "answer": "…"{ "}" }, सारा टेक्स्ट कोट के अंदर।
hint-yaml = इंडेंट जाँचें, और जिस टेक्स्ट में “: ” या “ #” हो, या जो किसी चिह्न से शुरू हो, उसके दोनों ओर कोट लगाएँ।
problem-yaml = YAML में यहाँ गड़बड़ है: { $reason }।
problem-yaml-dash = YAML में यहाँ गड़बड़ है: इस आइटम से पहले डैश नहीं है।
problem-yaml-anchor = YAML में यहाँ गड़बड़ है: एंकर, एलियस और टैग नहीं पढ़े जाते।
problem-yaml-name = YAML में यहाँ गड़बड़ है: नाम होना चाहिए था।
problem-yaml-value = YAML में यहाँ गड़बड़ है: वैल्यू होनी चाहिए थी।
problem-yaml-twice = YAML में यहाँ गड़बड़ है: “{ $name }” दो बार दिया गया है।
problem-yaml-comment = YAML में “{ $text }” कमेंट है, इसलिए छोड़ दिया गया।
problem-yaml-commas = इस YAML के एक आइटम में 2,00,000 से ज़्यादा कॉमा और ब्रैकेट हैं।

## GIFT

hint-gift-braces = जवाबों को एक ही जोड़ी कर्ली ब्रैकेट में रखें, जैसे { "{" }=सही ~ग़लत{ "}" }, और बाक़ी कर्ली ब्रैकेट को \{ "{" } या \{ "}" } लिखें।
problem-gift-unclosed = “{ $text }” में बंद करने वाला कर्ली ब्रैकेट नहीं है।
problem-gift-unopened = “{ $text }” में खोलने वाला कर्ली ब्रैकेट नहीं है।
problem-gift-twice = “{ $text }” में जवाबों के एक से ज़्यादा सेट हैं।
problem-gift-no-braces = “{ $text }” में कर्ली ब्रैकेट नहीं हैं।
problem-gift-none = यहाँ किसी जवाब पर सही का निशान नहीं है।
hint-gift-none = सही जवाब को ~ की जगह = से शुरू करें।
problem-gift-escape = इस सवाल में किसी = या कर्ली ब्रैकेट को टेक्स्ट माना गया, जबकि Moodle ऐसा नहीं करता।
hint-gift-escape = उसे \=, \{ "{" } या \{ "}" } लिखें। अगर उससे कोई जवाब शुरू होता है, तो वह जवाब अलग लाइन में लिखें।
problem-gift-unmarked = इस सवाल के पहले जवाब की शुरुआत में न = है, न ~, इसलिए उसे ग़लत जवाब माना गया।
hint-gift-unmarked = हर ग़लत जवाब को ~ से और सही जवाब को = से शुरू करें।
problem-gift-no-arrow = “{ $text }” जोड़ियों के बीच है, पर इसका कोई जोड़ीदार नहीं है।
hint-gift-arrow = हर जोड़ी ऐसे लिखें: =बायाँ -> दायाँ

## Moodle's ways of marking, and its XML

problem-no-full-marks = यहाँ किसी जवाब पर पूरे अंक नहीं मिलते।
hint-full-marks = सही जवाब को 100% ग्रेड दें।
problem-not-a-number = जवाब “{ $text }” संख्या नहीं है।
hint-not-a-number = संख्या बिना इकाई के लिखें, और फ़र्क़ की छूट भी संख्या में लिखें।
problem-picture-items = यहाँ मिलाने या क्रम में लगाने वाली चीज़ें तस्वीरें हैं।
hint-picture-items = तस्वीरें सिर्फ़ सवालों और विकल्पों में लग सकती हैं। इन्हें शब्दों में बताएँ।
problem-wildcard = Moodle में “{ $text }” के स्टार की जगह कोई भी अक्षर आ सकते हैं। यहाँ सिर्फ़ वही जवाब माना जाता है जो दिख रहा है।
hint-wildcard = हर स्पेलिंग को अलग जवाब बनाकर जोड़ें। असली स्टार के लिए \* लिखें।
problem-case-counts = Moodle में इस जवाब में छोटे-बड़े अक्षरों से फ़र्क़ पड़ता है। यहाँ नहीं पड़ता।
problem-margins-differ = यहाँ सही जवाबों में फ़र्क़ की छूट अलग-अलग है, और सबके लिए सबसे कम वाली ली गई।
problem-any-one-right = Moodle में इस सवाल में एक विकल्प चुनना होता है, पर अंक कई पर मिलते हैं। यहाँ उन सब पर टिक करना होगा।
hint-marked-differently = अगर आपको ऐसा नहीं चाहिए, तो एडिटर में सवाल बदल दें।
problem-spare-partner = इस सवाल में “{ $text }” की किसी से जोड़ी नहीं है, इसलिए हटा दिया गया।
hint-spare-partner = खेल में दिखने वाले हर आइटम का एक जोड़ीदार होता है।
problem-broken-xml = इस सवाल का XML ख़राब या अधूरा है।
hint-broken-xml = जाँचें कि इसका हर टैग बंद है, या इसे दोबारा एक्सपोर्ट करें।
problem-xml-escape = इस सवाल में किसी < या & को टेक्स्ट माना गया, जबकि Moodle ऐसा नहीं करता।
hint-xml-escape = उसे &lt; या &amp; लिखें, या टेक्स्ट को CDATA सेक्शन में रखें।
problem-moodle-type = यह सवाल “{ $name }” प्रकार का है, जो इस खेल में नहीं है।
hint-moodle-type = इसे विकल्पों वाला, सही-ग़लत, छोटे जवाब, संख्या, जोड़ी मिलाने या क्रम में लगाने वाला सवाल बनाएँ।
problem-many-gaps = इस सवाल में भरने के लिए { $count } ख़ाली जगहें हैं।
hint-many-gaps = हर ख़ाली जगह का अलग सवाल बनाएँ।
problem-no-gap = इस सवाल की किसी भी ख़ाली जगह का जवाब नहीं दिया गया है।
hint-no-gap = Moodle में इसकी ख़ाली जगहें जाँचें, और दोबारा एक्सपोर्ट करें।

## Notes on a file that was written

written-loss = इस फ़ॉर्मैट में ये चीज़ें नहीं आ सकतीं: { $lost }। JSON में कुछ नहीं छूटता।
written-lost-questions = ये सवाल (ऐसे रूप में कि सभी दोबारा पढ़े जा सकें)
written-lost-title = शीर्षक
written-lost-mode = मोड
written-lost-language = भाषा
written-lost-ladder = इनाम की सीढ़ी
written-lost-shuffle = विकल्प शफ़ल करने की सेटिंग
written-lost-difficulties = कठिनाई के स्तर
written-lost-prizes = इनाम
written-lost-pictures = तस्वीरें
written-lost-sound = आवाज़
written-lost-boxes = एक सही विकल्प वाले सवाल के टिक बॉक्स
written-lost-words = कुछ सवालों का हूबहू टेक्स्ट (इनमें पहला सवाल { NUMBER($number, useGrouping: "false") } है)
written-left-out = { $count ->
    [one] इस फ़ॉर्मैट में सवाल { NUMBER($number, useGrouping: "false") } नहीं आ सकता, इसलिए छोड़ दिया गया। JSON में हर सवाल आता है।
   *[other] इस फ़ॉर्मैट में { $count } सवाल नहीं आ सकते, इसलिए छोड़ दिए गए। इनमें पहला सवाल { NUMBER($number, useGrouping: "false") } है। JSON में हर सवाल आता है।
}
written-kind = यह आठ लाइनों वाले ढाँचे की जगह लेबल वाला टेक्स्ट है, क्योंकि सवाल { NUMBER($number, useGrouping: "false") } एक विकल्प चुनने वाला नहीं है।
written-misread = यह आठ लाइनों वाले ढाँचे की जगह लेबल वाला टेक्स्ट है, क्योंकि उसमें कुछ टेक्स्ट अलग तरह से पढ़ा जाता।
written-options = यह आठ लाइनों वाले ढाँचे की जगह लेबल वाला टेक्स्ट है, क्योंकि सवाल { NUMBER($number, useGrouping: "false") } में { $count } विकल्प हैं।
written-line-break = यह आठ लाइनों वाले ढाँचे की जगह लेबल वाला टेक्स्ट है, क्योंकि सवाल { NUMBER($number, useGrouping: "false") } के बीच में नई लाइन आती है।

## On every screen

product = Trivia Challenge
language-name = हिन्दी
language-direction = ltr
language = भाषा
language-not-loaded = वह भाषा डाउनलोड नहीं हो सकी। अपना कनेक्शन जाँचें।
page-title = { $title } · Trivia Challenge
keyboard-shortcuts = कीबोर्ड शॉर्टकट
sound-turn-on = आवाज़ चालू करें
sound-turn-off = आवाज़ बंद करें
drop-it = खेलने के लिए यहाँ डालें
loading = लोड हो रहा है…
start-up-no-wasm = इस खेल के लिए WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
start-up-not-loaded = खेल लोड नहीं हो सका। अपना कनेक्शन जाँचें, फिर रीलोड करें।
start-up-trap = खेल में कुछ गड़बड़ हो गई। आपने जो भी सेव किया है, वह सुरक्षित है।
start-up-reload = रीलोड करें
part-not-loaded = खेल का यह हिस्सा डाउनलोड नहीं हो सका। अपना कनेक्शन जाँचें।
unknown-address = इस पते पर कुछ नहीं है। अगर यह लिंक था, तो शायद कट गया है।
episode-missing = वह एपिसोड खुल नहीं सका। वह इस ब्राउज़र में सेव नहीं है, या डाउनलोड नहीं हो सका।
storage-blocked = इस ब्राउज़र में स्टोरेज बंद है, इसलिए आपके जाने के बाद स्कोर, खेल और एपिसोड सेव नहीं रहेंगे।
trouble-unreadable = सेव किया हुआ कुछ डेटा पढ़ा नहीं जा सकता, इसलिए कोई स्कोर, खेल या एपिसोड ग़ायब हो सकता है। उस डेटा को छेड़ा नहीं गया।
trouble-unavailable = यह ब्राउज़र एपिसोड, ड्राफ़्ट और खेल सेव नहीं करने देता, इसलिए आपके जाने के बाद वे नहीं रहेंगे।
trouble-full = इस ब्राउज़र की स्टोरेज भर गई है, इसलिए नए स्कोर और सेटिंग सेव नहीं हो सकते।
quoted = “{ $text }”
percentage = { $number }%
question-count = { $count } सवाल
best = सबसे अच्छा: { $score }
the-answer = (सही जवाब)

## Buttons

back = वापस
cancel = रद्द करें
close = बंद करें
continue = जारी रखें
copy = कॉपी
delete = मिटाएँ
discard = हटाएँ
dismiss = ठीक है
done = हो गया
edit = एडिट
home = होम
next = आगे
open = खोलें
replace = बदलें
reset = रीसेट
save = सेव
send = भेजें…
share = शेयर
start = शुरू करें
start-over = नए सिरे से
try-again = फिर आज़माएँ
undo = अनडू
update = अपडेट

## Keys

keys-title = कीबोर्ड के बटन
key-enter = Enter
key-tab = Tab
keys-choose = जवाब चुनें
keys-go-on = लॉक करें, या आगे बढ़ें
keys-crorepati = करोड़पति: खेल छोड़ने या 50-50 के लिए ये टाइप करें
keys-teams = पार्टी: टीम 1 से 8 का बज़र दबाएँ, या उन पर टिक करें
keys-host = पार्टी: पास, अनडू, स्कोर सुधारें, फ़ुल स्क्रीन
keys-move = एक बटन से दूसरे पर जाएँ
keys-help = यह सूची दिखाएँ
keys-use-shortcuts = एक बटन वाले शॉर्टकट चालू रखें

## Home

pitch =
    कोई भी क्विज़ फ़ाइल।
    झटपट गेम शो।
pitch-detail = अपने सवाल लाएँ या कोई एपिसोड चुनें। अकाउंट की ज़रूरत नहीं, और कुछ भी इस डिवाइस से बाहर नहीं जाता।
new-episode = नया एपिसोड
drop-here = क्विज़ फ़ाइल यहाँ डालें
drop-formats = Word, PDF, स्प्रेडशीट, टेक्स्ट, Moodle, JSON और कई दूसरे
choose-file = फ़ाइल चुनें
paste-text = टेक्स्ट पेस्ट करें
ready-offline = ऑफ़लाइन भी तैयार
in-progress = जारी
draft = ड्राफ़्ट: { $title }
go-on-writing = आगे लिखें
recent-episodes = हाल के
search-episodes = एपिसोड खोजें
episodes-found = { $count ->
    [0] कोई एपिसोड नहीं मिला
    [one] { $count } एपिसोड मिला
   *[other] { $count } एपिसोड मिले
}
due-counting = दोहराने के सवाल गिने जा रहे हैं…
due-none = आज कुछ नहीं दोहराना है
due-count = { $count ->
    [one] आज { $count } सवाल दोहराना है
   *[other] आज { $count } सवाल दोहराने हैं
}
practise-due = अभ्यास करें
due-title = आज का अभ्यास
your-episodes = आपके एपिसोड
ready-to-play = खेलने के लिए तैयार
not-saved = सेव नहीं हुआ
deleted = “{ $title }” मिटा दिया गया।
discarded-game = “{ $title }” का खेल हटा दिया गया।
discarded-draft = ड्राफ़्ट “{ $title }” हटा दिया गया।
not-removed = यह अब भी यहीं है: इसे अभी दूसरे टैब में बदला गया है, या स्टोरेज ने काम नहीं किया।
undone-not-saved = यह वापस आ गया है, पर सेव करने की जगह नहीं है। आपके जाने के बाद यह नहीं रहेगा।
games-left-out = { $count ->
    [one] { $count } खेल वापस नहीं लाया गया, क्योंकि उसके एपिसोड का दूसरा खेल जारी है।
   *[other] { $count } खेल वापस नहीं लाए गए, क्योंकि उनके एपिसोड के दूसरे खेल जारी हैं।
}

## Backups

licences = लाइसेंस
back-up = बैकअप लें
restore = रीस्टोर
backup-file-name = Trivia Challenge बैकअप
backup-not-whole = सेव किया हुआ कुछ डेटा पढ़ा नहीं जा सका, और इस बैकअप में नहीं है।
backup-is-none = यह फ़ाइल बैकअप नहीं है। कुछ नहीं बदला गया।
backup-later-version = यह बैकअप खेल के नए वर्ज़न से बना है। ऑनलाइन रहते हुए पेज रीलोड करके फिर कोशिश करें। कुछ नहीं बदला गया।
backup-damaged = यह बैकअप ख़राब या अधूरा है। कुछ नहीं बदला गया।
restored = { $count ->
    [one] { $count } एपिसोड रीस्टोर हुआ।
   *[other] { $count } एपिसोड रीस्टोर हुए।
}
restored-rest = ड्राफ़्ट, खेल, स्कोर और प्रगति को मौजूदा डेटा में मिला दिया गया।
restored-not-saved = स्टोरेज भर गई है, इसलिए सब कुछ सेव नहीं हो सका। बैकअप सँभालकर रखें।

## Opening files and links

only-own-episode = इस फ़ाइल में सिर्फ़ इसी का एपिसोड चलता है। दूसरा क्विज़ खोलने के लिए उस साइट पर जाएँ जहाँ से यह आई है।
paste-title = क्विज़ पेस्ट करें
quiz-text = क्विज़ का टेक्स्ट
pasted-quiz = पेस्ट किया हुआ क्विज़
leave-game-title = इस खेल से बाहर जाएँ?
leave-game-detail = आपका खेल अभी जारी है। इसे बाद में होम स्क्रीन से आगे खेला जा सकता है।
open-the-file = फ़ाइल खोलें
keep-playing = खेल जारी रखें
add-missing = छूटी फ़ाइलें जोड़ें
adding-clips = तस्वीरें और आवाज़ें जोड़ी जा रही हैं…
clips-added = एपिसोड में जोड़ दिया गया।
clip-not-named = इस एपिसोड के किसी सवाल को “{ $name }” की ज़रूरत नहीं है। फ़ाइल को वही नाम दें जो चेतावनी में लिखा है, या उसे एडिटर में जोड़ें।
clips-unused = { $more ->
    [0] क्विज़ में “{ $name }” का नाम नहीं है, इसलिए उसका इस्तेमाल नहीं हुआ।
   *[other] क्विज़ में “{ $name }” और उसके अलावा { $more } और के नाम नहीं हैं, इसलिए उनका इस्तेमाल नहीं हुआ।
}
no-quiz-among = जो डाला गया, उसमें कोई क्विज़ फ़ाइल नहीं है।
folder-too-full = उस फ़ोल्डर में तस्वीरों और आवाज़ों के अलावा { $count } फ़ाइलें हैं। सिर्फ़ क्विज़ और उसके काम की फ़ाइलें डालें।
reading-file = { $name } को पढ़ा जा रहा है…
stop-reading = रद्द करें
downloading-pdf-reader = PDF रीडर डाउनलोड हो रहा है…
pdf-reader = PDF रीडर
ready-to-open = “{ $title }” तैयार है।
files-not-saved = { $count ->
    [one] इनमें से { $count } एपिसोड के लिए जगह नहीं थी। वह चलेगा, पर आपके जाने के बाद नहीं रहेगा।
   *[other] इनमें से { $count } एपिसोड के लिए जगह नहीं थी। वे चलेंगे, पर आपके जाने के बाद नहीं रहेंगे।
}
file-not-opened = “{ $name }” को खोला नहीं जा सका।
file-has-cards = { $count ->
    [one] इसका सवाल एडिटर में पूरा किया जा सकता है।
   *[other] इसके { $count } सवाल एडिटर में पूरे किए जा सकते हैं।
}
mend-in-editor = एडिटर में ठीक करें
failure-unreadable = ब्राउज़र इसे पढ़ नहीं सका।
failure-unreadable-hint = अगर यह फ़ोल्डर है, तो इसके अंदर की फ़ाइलें डालें।
failure-no-pdf-reader = PDF रीडर डाउनलोड नहीं हो सका।
failure-no-pdf-reader-hint = यह एक ही बार, आपकी पहली PDF के लिए डाउनलोड होता है। कनेक्शन जाँचकर फिर कोशिश करें, या पेज रीलोड करें।
failure-stopped = रीडर रुक गया, या डाउनलोड नहीं हो सका।
failure-hung = रीडर ने बहुत देर लगाई, इसलिए उसे रोक दिया गया।
failure-stopped-hint = फिर कोशिश करने पर नया रीडर चालू होगा।
clash-file-title = सेव किए हुए एपिसोड की जगह इसे रखें?
clash-file = { $count ->
    [one] यह फ़ाइल “{ $title }” का ही दूसरा वर्ज़न लगती है: दोनों में { $count } सवाल एक जैसा है।
   *[other] यह फ़ाइल “{ $title }” का ही दूसरा वर्ज़न लगती है: दोनों में क़रीब { $count } सवाल एक जैसे हैं।
}
clash-link-title = सेव किया हुआ एपिसोड अपडेट करें?
clash-link = { $count ->
    [one] इस लिंक में “{ $title }” का दूसरा वर्ज़न है: दोनों में { $count } सवाल एक जैसा है।
   *[other] इस लिंक में “{ $title }” का दूसरा वर्ज़न है: दोनों में क़रीब { $count } सवाल एक जैसे हैं।
}
clash-changed-title = नए वर्ज़न की जगह इसे रखें?
clash-changed = आपके शुरू करने के बाद “{ $title }” को दूसरे टैब में, या किसी फ़ाइल से बदला गया है।
clash-edited = सेव किए हुए वर्ज़न की जगह इसे रखने पर, यहाँ किए हुए आपके बदलाव मिट जाएँगे।
clash-scores-stay = इसके स्कोर दोनों सूरतों में बने रहेंगे।
keep-both = दोनों रखें
replaced = सेव किए हुए वर्ज़न की जगह अब “{ $title }” है।
doubt-title = कौन-सा जवाब सही है?
doubt-unmarked = इस फ़ाइल में किसी जवाब पर निशान नहीं है। एडिटर में हर सवाल पर एक टैप से निशान लगाएँ। अगर हमेशा पहला विकल्प ही सही है, तो इसकी ज़रूरत नहीं।
doubt-numbers = इस फ़ाइल में जवाब नंबरों में हैं, पर यह नहीं लिखा कि गिनती कहाँ से शुरू है। जो सही हो, उसे चुनें।
doubt-from-zero = जवाबों की गिनती 0 से
doubt-from-one = जवाबों की गिनती 1 से
doubt-first = हमेशा पहला सही है
doubt-mark = ख़ुद निशान लगाएँ
doubt-another = दूसरा सवाल दिखाएँ

## Lists of problems

badge-unreadable = पढ़ा नहीं जा सका
badge-left-out = छोड़ा गया
badge-check = जाँच लें
at-line = लाइन { NUMBER($line, useGrouping: "false") }: { $problem }
more-like-this = इसी तरह { $count } और
more-unlisted = { $count } और भी, जिन्हें इनके ठीक होने पर दिखाया जाएगा।

## The episode screen

welcome = स्वागत है!
welcome-name = स्वागत है, { $name }!
left-out-count = { $count ->
    [one] { $count } छोड़ा गया
   *[other] { $count } छोड़े गए
}
read-as = इस रूप में पढ़ा गया: { $format }
episode-not-saved = इस ब्राउज़र की स्टोरेज में इस एपिसोड के लिए जगह नहीं है। यह चलेगा, पर आपके जाने के बाद नहीं रहेगा।
game-in-progress = आपका एक खेल जारी है।
start-over-title = आपका एक खेल जारी है
start-over-detail = नए सिरे से शुरू करने पर वह खेल हट जाएगा। आपके सबसे अच्छे स्कोर बने रहेंगे।
your-name = आपका नाम
optional = ज़रूरी नहीं
how-to-play = कैसे खेलें
about-classic = हर सही जवाब पर एक अंक।
about-crorepati = { $rungs } पायदान चढ़कर सबसे बड़ा इनाम जीतें। साथ में लाइफ़लाइन है, और खेल छोड़ने की छूट भी।
about-short-ladder = { $rungs } पायदान की छोटी सीढ़ी: चार विकल्पों वाले हर सवाल के लिए एक।
crorepati-skips = { $count ->
    [one] इसमें { $count } सवाल नहीं आएगा, जो चार में से एक चुनने वाला नहीं है।
   *[other] इसमें { $count } सवाल नहीं आएँगे, जो चार में से एक चुनने वाले नहीं हैं।
}
about-practice = एक बार में बीस तक सवाल, पहले वे जो ग़लत हुए थे। ग़लत हुआ सवाल तब तक लौटता है जब तक सही न हो जाए।
about-exam = जमा करने तक सही-ग़लत नहीं बताया जाता। समय सीमा, पासिंग मार्क्स और सवालों की संख्या “सेटिंग” में हैं।
exam-as-homework = होमवर्क के रूप में देने के लिए “शेयर” चुनें।
about-party = साथ बैठे खिलाड़ियों या टीमों के लिए: दो दोस्तों से लेकर 30 टीमों की क्विज़ नाइट तक।
options = सेटिंग
round-length = राउंड में सवाल
all = सभी
timer = टाइमर
off = बंद
seconds = { $count } सेकंड
currency = करेंसी
rupees = ₹ रुपये
pounds = £ पाउंड
dollars = $ डॉलर
audience-poll = ऑडियंस पोल
switch-question = सवाल बदलें
categories = विषय
no-category = बिना विषय
random-order = सवाल शफ़ल करें
shuffle-answers = जवाब शफ़ल करें
party-style = तरीक़ा
style-turns = बारी-बारी से
style-buzzers = बज़र
style-everyone = सब जवाब दें
turns-too-few = सवाल इतने कम हैं कि हर टीम की बारी नहीं आ सकती।
turns-each = { $turns ->
    [one] हर टीम को { $turns } बारी मिलेगी।
   *[other] हर टीम को { $turns } बारियाँ मिलेंगी।
}
turns-left-over =
    हर टीम को { $turns ->
        [one] { $turns } बारी मिलेगी
       *[other] { $turns } बारियाँ मिलेंगी
    }, और { $over ->
        [one] { $over } सवाल बचेगा
       *[other] { $over } सवाल बचेंगे
    }।
about-buzzers = जो टीम अपना बटन या पैड सबसे पहले दबाएगी, वही जवाब देगी। ग़लत जवाब पर वह उस सवाल से बाहर हो जाएगी।
about-everyone = टीमें अपने जवाब लिखती हैं। फिर होस्ट का काम है जवाब दिखाना और सही टीमों पर टिक करना।
add-team = टीम जोड़ें
remove-team = टीम हटाएँ
new-teams = नई टीमें
carry-over = “{ $title }” के स्कोर आगे जोड़ें
starts-with = { $points } से शुरुआत
play-in-rounds = राउंड में खेलें
rounds-follow = राउंड
rounds-by-category = हर विषय का एक
rounds-by-length = तय लंबाई के
round-questions = एक राउंड में सवाल
points-per-question = हर सवाल के अंक
round-with-length = { $round } ({ $count } सवाल)
most-rounds = एक खेल में ज़्यादा से ज़्यादा { $count } राउंड हो सकते हैं।
answers-as-you-go = हर सवाल के बाद
answers-later = राउंड के आख़िर में
marking = जाँच
marks-ticks = हर सवाल पर टिक
marks-totals = हर राउंड के कुल अंक
countdown = उलटी गिनती
keep-spare = टाई के लिए एक सवाल बचाएँ
preview-questions = सवाल पहले देखें
search-questions = सवाल खोजें
filter = कौन-से सवाल
filter-all = सभी
filter-missed = ग़लत हुए
filter-due = दोहराने हैं
filter-new = नए
questions-found = { $count ->
    [0] कोई सवाल नहीं मिला
    [one] { $total } में से { $count } मिला
   *[other] { $total } में से { $count } मिले
}
show-answers = जवाब दिखाएँ
show-more = और दिखाएँ
your-progress = आपकी प्रगति
category-other = अन्य
known-count = { $count } याद
learning-count = { $count } का अभ्यास जारी
new-count = { $count ->
    [1] { $count } नया
   *[other] { $count } नए
}
recent-scores = हाल के स्कोर
reset-progress = प्रगति रीसेट करें
reset-title = प्रगति रीसेट करें?
reset-detail = इस एपिसोड का हर सवाल फिर से नया हो जाएगा। स्कोर बने रहेंगे।
reset-shared = { $count ->
    [one] इस एपिसोड का हर सवाल फिर से नया हो जाएगा। इनमें से कुछ { $count } और एपिसोड में भी हैं, और उसमें भी रीसेट होंगे: { $titles }। स्कोर बने रहेंगे।
   *[other] इस एपिसोड का हर सवाल फिर से नया हो जाएगा। इनमें से कुछ { $count } और एपिसोड में भी हैं, और उनमें भी रीसेट होंगे: { $titles }। स्कोर बने रहेंगे।
}
change-reading = पढ़ने का तरीक़ा बदलें
no-other-reading = किसी और तरीक़े से पढ़ने पर इस फ़ाइल में सवाल नहीं मिलते।
file-not-kept = मूल फ़ाइल सेव नहीं की जाती। पढ़ने का दूसरा तरीक़ा चुनने के लिए उसे दोबारा यहाँ डालें।
readings-about = हर तरीक़े में पहला सवाल ऐसा दिखता है। कोई भी चुनें, आपके स्कोर बने रहेंगे।
now-read-as = अब इस रूप में पढ़ा गया: { $format }
encoding = एन्कोडिंग
first-question-reads = पहला सवाल यह है: { $prompt }
cannot-read-that-way = इसे उस तरीक़े से पढ़ा नहीं जा सकता, इसलिए यह पहले जैसा ही है।
read-again = { $count ->
    [one] इसे दोबारा पढ़ा गया, और इसमें { $count } सवाल है।
   *[other] इसे दोबारा पढ़ा गया, और इसमें { $count } सवाल हैं।
}

## In play

game-not-saved = यह खेल इस ब्राउज़र की स्टोरेज में सेव नहीं हो सकता, इसलिए रीलोड के बाद जारी नहीं रहेगा।
game-given-up = यह खेल दूसरे टैब में हटा दिया गया या नए सिरे से शुरू किया गया है। इसे यहाँ आगे खेला जा सकता है, पर रीलोड के बाद यह जारी नहीं रहेगा।
episode-changed = खेल शुरू होने के बाद एपिसोड बदल गया है। इस खेल में अब भी पुराने सवाल हैं।
question-of = सवाल { $number } / { $total }
practice-to-go = अभ्यास: { $total } में से { $left } बाक़ी
progress = प्रगति
score = स्कोर: { $points }
seconds-left = { $count } से.
answers = जवाब
option-is-answer = सही जवाब:
option-was-chosen = चुना गया:
option-is-chosen = चुना हुआ:
right = सही!
wrong = ग़लत
answer = जवाब
the-answer-is = सही जवाब है: { $answer }
time-ran-out = समय ख़त्म हो गया।
comes-back = यह सवाल जल्दी फिर आएगा।
read-aloud = पढ़कर सुनाएँ
streak = लगातार { $count } सही!

## Kinds of question

check = जाँचें
how-several = सभी सही विकल्पों पर टिक करें।
options-missed = छूट गए: { $options }
options-extra = ग़लत चुने: { $options }
your-answer = आपका जवाब
give-up = पता नहीं
right-spelling = सही स्पेलिंग: { $answer }
answer-within = { $answer } ({ $margin } कम-ज़्यादा चलेगा)
i-was-right = मेरा जवाब सही था
they-were-right = जवाब सही था
how-flashcard = जवाब सोचें, फिर देखें कि सही था या नहीं।
show-answer = जवाब दिखाएँ
i-knew-it = पता था
i-did-not = नहीं पता था
they-had-it = सही बताया
they-did-not = सही नहीं बताया
how-order = इन्हें सही क्रम में चुनें।
item-placed = { $item }: { $place } स्थान।
was-put = { $place } स्थान दिया
right-order = सही क्रम
how-match = हर एक का जोड़ीदार चुनें।
choose-partner = चुनें…
not-this = { $answer } नहीं
right-pairs = सही जोड़ियाँ

## Pictures and sound

picture-undescribed = इस सवाल की तस्वीर
sound-clip = इस सवाल की आवाज़
picture-number = तस्वीर { $number }
enlarge = बड़ा करें
enlarge-options = तस्वीरें बड़ी करें
pictures = { $count ->
    [one] तस्वीर
   *[other] तस्वीरें
}

## Results

last-question = यह आख़िरी सवाल था!
correct-count = { $count } सही
incorrect-count = { $count } ग़लत
new-record = नया रिकॉर्ड!
perfect-round = सारे जवाब सही!
longest-streak = सबसे लंबा सिलसिला: लगातार { $count } सही
play-again = फिर खेलें
retry-missed = ग़लत वाले दोबारा
your-answers = आपके जवाब
you-said = आपका जवाब: { $answer }
answer-was = सही जवाब: { $answer }

## Crorepati. Each stake- is followed by an amount of money, and $prize is one.

prize-ladder = इनाम की सीढ़ी
rung-safe = सुरक्षित
stake-question = सवाल { $number } / { $total }, इनाम
stake-walking = खेल छोड़ने पर
stake-wrong = ग़लत जवाब पर
fifty-fifty = 50-50
ask-audience = ऑडियंस पोल
poll-caption = ऑडियंस पोल (काल्पनिक)
lock-in = लॉक करें
locked = लॉक हुआ…
skip-pause = तुरंत देखने के लिए दबाएँ
music-yes = संगीत चलाएँ
music-no = रहने दें
quit = छोड़ें
quit-title = खेल छोड़ें?
quit-detail = खेल यहीं ख़त्म होगा, और { $prize } आपके होंगे।
take-money = रकम ले लें
lead-first = { $named ->
    [yes] स्वागत है, { $name }। शुरुआत { $prize } से।
   *[no] स्वागत है। शुरुआत { $prize } से।
}
lead-safe = { $named ->
    [yes] { $name }, यह सही हुआ तो { $prize } पक्के।
   *[no] यह सही हुआ तो { $prize } पक्के।
}
lead-last = { $named ->
    [yes] { $name }, अब आख़िरी सवाल, पूरे { $prize } के लिए।
   *[no] अब आख़िरी सवाल, पूरे { $prize } के लिए।
}
climb-makes = { $named ->
    [yes] { $name }, अब आपके पास { $prize } हैं।
   *[no] अब आपके पास { $prize } हैं।
}
climb-safe = { $named ->
    [yes] { $name }, सुरक्षित पड़ाव पार! अब कुछ भी हो, { $prize } आपके हैं।
   *[no] सुरक्षित पड़ाव पार! अब कुछ भी हो, { $prize } आपके हैं।
}
climb-tops = { $named ->
    [yes] { $name }, आपने { $prize } जीत लिए!
   *[no] आपने { $prize } जीत लिए!
}
climb-ends = { $named ->
    [yes] कोई बात नहीं, { $name }। खेल { $prize } पर ख़त्म होता है।
   *[no] खेल { $prize } पर ख़त्म होता है।
}
climb-won = आपने पूरी सीढ़ी चढ़ ली!
climb-lost = सवाल { $number } पर सफ़र ख़त्म हुआ।
climb-quit = आपने सवाल { $number } पर खेल छोड़ा।
take-home = आपने जीते { $prize }
cheque-pay = पाने वाले का नाम
cheque-bearer = हमारे खिलाड़ी
cheque-for-fun = सिर्फ़ शाबाशी के लिए
cheque-described = { $prize } का चेक, इनके नाम: { $name }
cheque-file-name = Trivia Challenge चेक
save-cheque = चेक सेव करें
share-cheque = चेक शेयर करें

## Party

scoreboard = स्कोरबोर्ड
full-screen = फ़ुल स्क्रीन
pass = पास
reveal = जवाब दिखाएँ
call-to-answer = { $team } की बारी
call-locked-out = ग़लत! { $team } इस सवाल से बाहर
call-buzz = बज़र दबाएँ!
call-tick = सही टीमों पर टिक करें
call-no-point = कोई अंक नहीं
call-mark = पेपर जाँचें
call-point = { $team } को { $points } अंक
half-points = आधा
correct-score = स्कोर सुधारें
one-less = { $team } का एक अंक घटाएँ
one-more = { $team } का एक अंक बढ़ाएँ
winners = { $count ->
    [1] विजेता: { $teams }
   *[other] टाई: { $teams }
}
rank = { NUMBER($place, type: "ordinal") ->
    [one] { $place }ला
    [two] { $place }रा
    [few] { $place }था
    [many] { $place }ठा
   *[other] { $place }वाँ
}

## A party's rounds, teams and ties

round-number = राउंड { $number }
round-titled = राउंड { $number }: { $title }
round-of = राउंड { $number } / { $total }
round-question-of = राउंड { $round } · सवाल { $number } / { $total }
round-facts =
    { $count } सवाल · { $points ->
        [one] हर सवाल का { $points } अंक
       *[other] हर सवाल के { $points } अंक
    }
swap-papers = आपस में पेपर बदल लें
answers-coming = इसके बाद जवाब बताए जाएँगे।
hand-in-papers = पेपर जमा करें
standings-coming = इसके बाद रैंकिंग दिखाई जाएगी।
how-totals = हर टीम के कुल अंक टाइप करें, { $most } में से। Enter से अगली टीम पर जाएँ।
how-points = आधे अंक भी चलेंगे: 7.5
not-points = पूरे या आधे अंक टाइप करें।
standings = रैंकिंग
standings-after = राउंड { $number } के बाद रैंकिंग
final-standings = फ़ाइनल रैंकिंग
show-all-places = सभी दिखाएँ
said-place = { $place } स्थान: { $teams }, स्कोर { $points }
scores-by-round = हर राउंड के स्कोर
cell-of = { $team }, { $column }
column-place = स्थान
column-team = टीम
column-carried = पिछले अंक
column-points = अंक
column-total = कुल
team-left = चली गई
scores-file-name = { $title } स्कोर
teams = टीमें
new-team = नई टीम
leave = विदा करें
bring-back = वापस लाएँ
team-leaves = विदा करें: { $team }
team-returns = वापस लाएँ: { $team }
break-tie = टाई-ब्रेक करें
tie-break = टाई-ब्रेक
which-tie = टाई
tie-for = { $place } स्थान: { $teams }
nearest-question = सबसे क़रीबी संख्या वाला आपका सवाल
nearest-aloud = या इसे ख़ाली छोड़ें, और बोलकर पूछें
nearest-number = सबसे क़रीबी संख्या जीतेगी
nearest-wins = { $teams }: एक संख्या लिखें।
ask-nearest = क़रीबी संख्या पूछें
ask-spare = बचा हुआ सवाल पूछें
no-spare = कोई सवाल नहीं बचा है। अगली बार “सेटिंग” में जाकर एक बचा लें।
right-number = सही संख्या
not-numbers = सही संख्या टाइप करें, और हर टीम के लिए संख्या लिखें या ख़ाली छोड़ें।
standings-kept = यह रैंकिंग आपके हटाने तक सेव रहेगी।
standings-missing = वह रैंकिंग इस ब्राउज़र में सेव नहीं है।
standings-discarded = “{ $title }” की रैंकिंग हटा दी गई।
past-parties = पिछली पार्टियाँ
print = प्रिंट
print-night-about = जवाब शीट में हर राउंड का एक पेज है: हर टीम के लिए एक कॉपी प्रिंट करें। स्क्रिप्ट में सारे सवाल और जवाब हैं।
answer-sheets = जवाब शीट
host-script = होस्ट की स्क्रिप्ट
spare-questions = बचे हुए सवाल

## The big screen

big-screen = बड़ी स्क्रीन
open-big-screen = बड़ी स्क्रीन खोलें
big-screen-blocked = ब्राउज़र ने दूसरी विंडो को पॉप-अप मानकर रोक दिया। इस पेज के लिए पॉप-अप चालू करें, या उसे टैब में खोलकर प्रोजेक्टर पर खींच लें।
big-screen-link = टैब में खोलें
big-screen-needs-storage = बड़ी स्क्रीन सेव हुए खेल से चलती है, और यह खेल इस ब्राउज़र में सेव नहीं हो सकता।
big-screen-waits = होस्ट का इंतज़ार है
host-only = यह सिर्फ़ आपको दिखता है
coming-next = इसके बाद: { $what }
room-several = एक से ज़्यादा सही हो सकते हैं।
room-order = इन्हें क्रम में लगाएँ।
as-letters = अक्षरों में: { $marks }
room-listen = सुनें

## Exam. Each $mark is a percentage.

time-limit = समय सीमा, मिनट में
pass-mark = पासिंग मार्क्स, % में
exam-length = सवालों की संख्या
no-limit = कोई नहीं
previous = पीछे
flag = फ़्लैग
overview = सभी सवाल
question-number = सवाल { $number }
not-answered = जवाब नहीं दिया
state-answered = जवाब दिया
state-answered-flagged = जवाब दिया, और फ़्लैग किया
state-open-flagged = जवाब नहीं दिया, और फ़्लैग किया
time-left = बचा समय
last-minute = एक मिनट बचा है।
hand-in = जमा करें
hand-in-title = अपना पेपर जमा करें?
unanswered-count = { $count ->
    [0] आपने हर सवाल का जवाब दे दिया है।
    [one] { $count } सवाल का जवाब बाक़ी है।
   *[other] { $count } सवालों के जवाब बाक़ी हैं।
}
flagged-count = { $count ->
    [one] { $count } सवाल पर फ़्लैग है।
   *[other] { $count } सवालों पर फ़्लैग है।
}
hand-in-detail = इसके बाद कोई जवाब बदला नहीं जा सकेगा।
keep-working = पेपर जारी रखें
hand-in-now = अभी जमा करें
time-is-up = समय ख़त्म!
passed-with-mark = पास। पासिंग मार्क्स { $mark }% हैं।
failed-with-mark = पास नहीं। पासिंग मार्क्स { $mark }% हैं।
by-category = विषय के हिसाब से
time-taken = समय लगा: { $time }
mark-your-own = { $count ->
    [one] स्कोर पूरा करने के लिए अपना लंबा जवाब जाँचें
   *[other] स्कोर पूरा करने के लिए अपने { $count } लंबे जवाब जाँचें
}

## Homework, for the pupil. Each $time is a date and a time.

homework = होमवर्क
your-homework = आपका होमवर्क
homework-missing = वह होमवर्क इस ब्राउज़र में सेव नहीं है। उसका लिंक दोबारा खोलें।
homework-damaged = इस फ़ाइल का होमवर्क ख़राब हो गया है। इसे दोबारा मँगाएँ।
minutes = { $count } मिनट
pass-mark-is = पासिंग मार्क्स { $mark }%
about-homework = किसी भी क्रम में जवाब दें, फिर जमा करें। आपको एक लिंक मिलेगा, जिसे जाँच के लिए टीचर को भेजना है।
about-clock = “शुरू करें” दबाते ही घड़ी चल पड़ती है, और यह पेज बंद करने पर भी चलती रहती है।
name-needed = अपना नाम टाइप करें, ताकि टीचर को पता चले कि रिज़ल्ट किसका है।
handed-in = जमा हो गया
handed-in-by-clock = समय ख़त्म, और होमवर्क जमा हो गया
send-result = बस एक काम बाक़ी है, { $name }: यह लिंक टीचर को भेजें।
result-link = रिज़ल्ट का लिंक
result-long = यह लिंक कुछ चैट ऐप के लिए बहुत लंबा है। इसे ईमेल से भेजें।
earlier-result = पिछला: { $name }, { $time }
sit-again = दोबारा करें
about-again = टीचर को आपका भेजा हर रिज़ल्ट दिखता है, और यह भी कि वह कौन-सा प्रयास था।
not-begun = शुरू नहीं किया
handed-in-on = जमा किया: { $time }

## Homework, for the teacher

as-homework = होमवर्क के रूप में
as-homework-about = तब लिंक और खेल परीक्षा की तरह खुलते हैं, और उनमें जवाब नहीं होते। हर विद्यार्थी से आपको रिज़ल्ट का लिंक मिलता है, जिसे यह ब्राउज़र जाँचता है।
new-homework = नया होमवर्क
homework-same = यह वही होमवर्क है जो आपने दिया था ({ $time })। यहाँ कुछ बदलने पर नया होमवर्क बनेगा, जैसे दूसरी क्लास के लिए।
homework-not-saved = यह ब्राउज़र होमवर्क सेव नहीं कर सकता। एपिसोड की फ़ाइल सँभालकर रखें: रिज़ल्ट के लिए उसकी ज़रूरत होगी।
homework-public = यह एपिसोड साइट के साथ आता है, इसलिए विद्यार्थियों को इसके जवाब वहाँ मिल सकते हैं।
homework-described = { $count ->
    [one] सवाल { $numbers } में तस्वीर के विवरण में ही जवाब है। वह विद्यार्थियों को भी मिलेगा, इसलिए पहले उसे एडिट करें।
   *[other] सवाल { $numbers } में तस्वीरों के विवरण में ही जवाब हैं। वे विद्यार्थियों को भी मिलेंगे, इसलिए पहले उन्हें एडिट करें।
}
homework-file-name = { $title } होमवर्क
homework-you-set = आपका दिया होमवर्क
homework-has-results = { $count ->
    [one] { $time } के होमवर्क का { $count } रिज़ल्ट है।
   *[other] { $time } के होमवर्क के { $count } रिज़ल्ट हैं।
}
class-results = क्लास के रिज़ल्ट
class-missing = वे रिज़ल्ट इस ब्राउज़र में सेव नहीं हैं।
class-not-saved = ये रिज़ल्ट इस ब्राउज़र की स्टोरेज में सेव नहीं हो सकते। जाने से पहले इन्हें एक्सपोर्ट करें या बैकअप लें।
class-episode-gone = एपिसोड मिटा दिया गया है, इसलिए इनकी जाँच उन जवाबों से हुई है जो उसमें आख़िरी बार थे।
class-deleted = “{ $title }” के रिज़ल्ट मिटा दिए गए।
delete-results = रिज़ल्ट मिटाएँ
result-deleted = { $name } का रिज़ल्ट मिटा दिया गया।
result-count = { $count } रिज़ल्ट
class-average = औसत { $number }%
set-on = दिया गया: { $time }
no-results-yet = अभी कोई रिज़ल्ट नहीं है। विद्यार्थियों के भेजे लिंक खोलें, या उन्हें यहाँ पेस्ट करें।
results-waiting = एपिसोड का इंतज़ार है
results-need = इस ब्राउज़र में “{ $title }” नहीं है, इसलिए अभी जाँच नहीं हो सकती। { $count ->
        [one] { $count } सवाल
       *[other] { $count } सवालों
    } वाली वह क्विज़ फ़ाइल खोलें जिससे होमवर्क दिया गया था, या उस डिवाइस का बैकअप खोलें जिससे यह दिया गया था। तब तक रिज़ल्ट सेव रहेंगे।
results-from = इनके रिज़ल्ट: { $names }
paste-results = रिज़ल्ट पेस्ट करें
paste-results-about = एक लिंक, या पूरी चैट जिसमें लिंक हों
add-results = रिज़ल्ट जोड़ें
results-added = { $count ->
    [one] { $count } रिज़ल्ट जोड़ा गया।
   *[other] { $count } रिज़ल्ट जोड़े गए।
}
results-repeated = { $count ->
    [one] { $count } रिज़ल्ट पहले से यहाँ था, और एक ही बार गिना जाएगा।
   *[other] { $count } रिज़ल्ट पहले से यहाँ थे, और एक ही बार गिने जाएँगे।
}
results-of-several = ये { $count } अलग-अलग होमवर्क के हैं।
result-cut-short = रिज़ल्ट का यह लिंक आते-आते कट गया या ख़राब हो गया, इसलिए कुछ नहीं जोड़ा गया। इसे दोबारा मँगाएँ: यह विद्यार्थी की होम स्क्रीन पर है।
results-cut-short = { $count ->
    [one] लाइन { NUMBER($lines, useGrouping: "false") } में रिज़ल्ट का लिंक कटा हुआ या ख़राब था, इसलिए छोड़ दिया गया। उसे दोबारा मँगाएँ।
   *[other] रिज़ल्ट के { $count } लिंक कटे हुए या ख़राब थे, इसलिए छोड़ दिए गए। उन्हें दोबारा मँगाएँ। लाइन { NUMBER($lines, useGrouping: "false") } देखें।
}
results-foreign = { $count ->
    [one] { $count } रिज़ल्ट के सवाल उसके होमवर्क से अलग हैं, इसलिए उसे छोड़ दिया गया।
   *[other] { $count } रिज़ल्ट के सवाल उनके होमवर्क से अलग हैं, इसलिए उन्हें छोड़ दिया गया।
}
no-result-links = इस टेक्स्ट में रिज़ल्ट का कोई लिंक नहीं है।
export-csv = CSV एक्सपोर्ट
results-file-name = { $title } रिज़ल्ट
to-episode = एपिसोड पर जाएँ
passed = पास
not-passed = पास नहीं
to-mark-count = { $count } की जाँच बाक़ी
attempt = { $rank } प्रयास
by-question = सवाल के हिसाब से
numbered = { $number }. { $prompt }
had-it = { $asked } में से { $right } ने सही बताया
commonest-mistake = सबसे आम ग़लत जवाब: { $answer } ({ $count })
skipped-by = { $count } ने जवाब नहीं दिया
key-corrected = होमवर्क देने के बाद इसका जवाब सुधारा गया। सबकी जाँच नए जवाब से हुई है।
question-changed = होमवर्क देने के बाद यह सवाल बदला या हटाया गया है। इसे वैसे ही दिखाया और जाँचा गया है जैसा विद्यार्थियों ने देखा था।
given-by = × { $count }
more-answers = और जवाब दिखाएँ ({ $count })
accept = सही मानें
reject = ग़लत मानें
accept-answer = “{ $answer }” को सबके लिए सही मानें
reject-answer = “{ $answer }” को सबके लिए ग़लत मानें
undo-mark = “{ $answer }” की जाँच अनडू करें
marked-right = सही माना गया
marked-wrong = ग़लत माना गया
not-marked = अभी जाँचा नहीं गया

## The columns of a class's results, on the screen and in CSV

column-name = नाम
column-score = स्कोर
column-time = समय
column-handed-in = जमा किया
column-right = सही
column-out-of = पूर्णांक
column-percent = प्रतिशत
column-passed = पास
column-unmarked = जाँच बाक़ी
column-attempt = प्रयास
column-seconds = सेकंड
column-question = सवाल { $number }: { $prompt }
column-mark = सवाल { $number } के अंक
yes = हाँ
no = नहीं

## The editor

edit-episode = एपिसोड एडिट करें
edit-copy = कॉपी एडिट करें
editor-show = दिखाएँ
editor-questions = सवाल
editor-text = टेक्स्ट
my-episode = मेरा एपिसोड
left-out-no-cards = { $count ->
    [one] फ़ाइल से छोड़े गए { $count } सवाल का यहाँ कार्ड नहीं है। कार्ड पाने के लिए फ़ाइल दोबारा डालें।
   *[other] फ़ाइल से छोड़े गए { $count } सवालों के यहाँ कार्ड नहीं हैं। उन्हें फ़ाइल में ठीक करके फ़ाइल दोबारा डालें।
}
draft-resumed = यह वही ड्राफ़्ट है जो आपने छोड़ा था।
draft-outdated = यह वही ड्राफ़्ट है जो आपने छोड़ा था। इसे शुरू करने के बाद एपिसोड बदल गया है।
draft-not-saved = यह ड्राफ़्ट रखने की जगह नहीं है, इसलिए रीलोड करने पर यह खो सकता है। इसे “टेक्स्ट” से कॉपी करके कहीं सँभालकर रखें।
draft-moved = दूसरे टैब से इस ड्राफ़्ट में लिखा गया है, इसलिए आपका ड्राफ़्ट अब अलग है। दोनों सेव हैं।
discard-draft = ड्राफ़्ट हटाएँ
discard-title = यह ड्राफ़्ट हटाएँ?
discard-detail = पिछली बार सेव करने के बाद के आपके बदलाव मिट जाएँगे।
keep-it = रहने दें
nothing-to-save = सेव करने के लिए अभी कोई सवाल पूरा नहीं है। आपका लिखा हुआ ड्राफ़्ट में रखा है।
saved-with-unfinished = { $count ->
    [one] सेव हो गया। अधूरा सवाल बाद के लिए “एडिट” में रखा है, और पूरा होने तक खेल में नहीं आएगा।
   *[other] सेव हो गया। { $count } अधूरे सवाल बाद के लिए “एडिट” में रखे हैं, और पूरे होने तक खेल में नहीं आएँगे।
}
has-unfinished = { $count ->
    [one] { $count } सवाल अधूरा है।
   *[other] { $count } सवाल अधूरे हैं।
}
finish-unfinished = { $count ->
    [one] इसे पूरा करें
   *[other] इन्हें पूरा करें
}
redo = रीडू
undone = अनडू हो गया।
redone = रीडू हो गया।

## The editor's cards

form-title = शीर्षक
find = खोजें
only-unfinished = सिर्फ़ अधूरे ({ $count })
cards-found = { $count ->
    [0] कोई सवाल नहीं मिला।
    [one] { $count } सवाल मिला।
   *[other] { $count } सवाल मिले।
}
go-to-page = यहाँ जाएँ
card-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }
add-question = सवाल जोड़ें
card-number = सवाल { NUMBER($number, useGrouping: "false") }
card-place = नंबर। इसकी जगह बदलने के लिए दूसरा नंबर टाइप करें
form-kind = प्रकार
kind-choice = एक सही
kind-several = कई सही
kind-typed = टाइप करके जवाब
kind-order = क्रम में लगाएँ
kind-match = जोड़ी मिलाएँ
form-question = सवाल
form-question-hint = सवाल लिखें
rows-undrawn = { $count } और भी, जिन्हें “टेक्स्ट” में देखा जा सकता है।
rows-choice = विकल्प। सही वाले पर टिक करें
rows-several = विकल्प। सभी सही वालों पर टिक करें
rows-typed = जवाब, और दूसरे जवाब जो सही माने जाएँ
rows-order = आइटम, सही क्रम में
rows-match = आइटम, अपने-अपने जोड़ीदार के साथ
form-option = विकल्प { $letter }
form-answer = जवाब
form-other-answer = जवाब { $number }
form-item = आइटम { $number }
form-partner = जोड़ीदार { $number }
form-within = संख्या में कितना फ़र्क़ चलेगा
form-category = विषय
form-explanation = व्याख्या
mark-right = { $option } सही है
add-option = विकल्प जोड़ें
add-answer = एक और सही जवाब जोड़ें
add-item = आइटम जोड़ें
add-pair = जोड़ी जोड़ें
remove-row = { $name } हटाएँ
move-row-up = { $name } ऊपर करें
move-row-down = { $name } नीचे करें
add-picture-to = { $name } में तस्वीर जोड़ें
form-picture = तस्वीर
form-sound = आवाज़
add-picture = तस्वीर जोड़ें
add-sound = आवाज़ जोड़ें
remove-picture = तस्वीर हटाएँ
remove-sound = आवाज़ हटाएँ
picture-added = तस्वीर जोड़ दी गई।
sound-added = आवाज़ जोड़ दी गई।
form-alt = विवरण
form-alt-hint = उनके लिए जो इसे देख या सुन नहीं सकते। इसमें जवाब न बताएँ।
clip-missing = “{ $name }” ग़ायब है। वह फ़ाइल यहाँ डालें।
clip-not-added = “{ $name }” को जोड़ा नहीं जा सका। { $why } { $hint }
move-up = ऊपर करें
move-down = नीचे करें
insert-below = नीचे सवाल जोड़ें
duplicate = कॉपी बनाएँ
card-moved = अब यह सवाल { $number } है।
card-duplicated = इसकी कॉपी सवाल { $number } है।
card-deleted = सवाल { $number } मिटा दिया गया। “अनडू” से यह वापस आ जाएगा।
badge-unfinished = अधूरा
lack-prompt = सवाल लिखें।
lack-options = कम से कम दो अलग-अलग विकल्प दें।
lack-mark = सही विकल्प पर टिक करें।
lack-marks = सही विकल्पों पर टिक करें।
lack-answer = इसका जवाब लिखें।
lack-margin = कितना फ़र्क़ चलेगा, यह संख्या में बताएँ, जैसे 0.5।
lack-items = कम से कम दो अलग-अलग आइटम दें।
lack-pairs = अलग-अलग जोड़ीदारों वाली कम से कम दो जोड़ियाँ दें।
lack-partner = हर आइटम का जोड़ीदार, और हर जोड़ीदार का आइटम लिखें।
lack-picture = हर विकल्प में शब्द या तस्वीर दें।
lack-approval = जाँच लें कि यह ठीक से पढ़ा गया है।
approve-card = यह ऐसे ही ठीक है

## The editor's text

episode-text = एपिसोड का टेक्स्ट
episode-text-hint = सवाल यहाँ टाइप या पेस्ट करें।
text-is-empty = सवाल लिखें, और उसके नीचे की लाइनों में विकल्प। सही वाले से पहले * लगाएँ, और अगले सवाल से पहले एक ख़ाली लाइन छोड़ें। जो भी ढाँचा फ़ाइल में चलता है, वह यहाँ भी चलेगा।
text-has-no-cards = टेक्स्ट से कोई सवाल पढ़ा नहीं जा सका, इसलिए अभी कोई कार्ड नहीं है।
show-the-text = टेक्स्ट दिखाएँ
text-on-no-card = कुछ टेक्स्ट किसी कार्ड पर नहीं है। कोई कार्ड बदलने पर वह हट जाएगा।
finish-on-cards = { $count ->
    [one] अधूरे सवाल का कार्ड “सवाल” में है।
   *[other] { $count } अधूरे सवालों के कार्ड “सवाल” में हैं।
}
clip-for-text = फ़ाइल जोड़ दी गई। टेक्स्ट में जहाँ भी { $code } होगा, यह वहाँ दिखेगी।
reading = पढ़ा जा रहा है…
questions-read-as = { $count ->
    [one] { $count } सवाल, इस रूप में पढ़ा गया: { $format }
   *[other] { $count } सवाल, इस रूप में पढ़े गए: { $format }
}
earlier-questions = पिछले सवाल
later-questions = अगले सवाल
advice-repeat = लाइन { NUMBER($line, useGrouping: "false") } का सवाल वही है जो लाइन { NUMBER($first, useGrouping: "false") } में है।
advice-position = सही जवाब लगभग हमेशा स्थान { $position } पर है। खिलाड़ियों को यह पता चल जाएगा।
advice-no-crorepati = करोड़पति के लिए चार-चार विकल्पों वाले पाँच सवाल चाहिए, और इसमें उनकी गिनती { $count } है।
advice-short-crorepati = करोड़पति के पूरे खेल के लिए चार-चार विकल्पों वाले पंद्रह सवाल चाहिए, और इसमें { $count } हैं।

## Sharing

share-title = “{ $title }” शेयर करें
share-link = लिंक से
packing = पैक हो रहा है…
link = लिंक
link-impossible = लिंक नहीं बन सका: लिंक में 2 MB तक ही आता है। इसकी जगह खेल डाउनलोड करें।
link-long = { $length } अक्षरों का यह लिंक कुछ चैट ऐप के लिए बहुत लंबा है। इसकी जगह डाउनलोड किया हुआ खेल भेजें।
copied = कॉपी हो गया।
not-copied = ब्राउज़र इसे कॉपी नहीं कर रहा। इसे सेलेक्ट करके ख़ुद कॉपी करें।
qr-code = QR कोड
enlarge-code = कोड बड़ा करें
share-game = एक फ़ाइल में पूरा खेल
share-game-about = यह पेन ड्राइव या ईमेल अटैचमेंट से, बिना इंटरनेट के चलता है।
download-game = खेल डाउनलोड करें
game-not-downloaded = खेल डाउनलोड नहीं हो सका। कनेक्शन जाँचकर फिर कोशिश करें।
share-file = क्विज़ फ़ाइल के रूप में
share-file-about = इन फ़ाइलों में जवाब भी होते हैं। JSON में कुछ नहीं छूटता। बाक़ी फ़ॉर्मैट बता देते हैं कि उनमें क्या नहीं आ सकता।
as-json = JSON
as-text = टेक्स्ट
as-csv = CSV
as-gift = Moodle GIFT
share-paper = काग़ज़ पर
share-paper-about = सवालों की शीट, और अलग शीट पर उसकी उत्तर कुंजी। सेट B में सवालों और विकल्पों का क्रम अलग है।
print-questions = सवाल प्रिंट करें
print-key = उत्तर कुंजी प्रिंट करें
paper-key = उत्तर कुंजी
paper-order = इन पर सही क्रम में नंबर लिखें।
paper-match = हर एक के आगे उसके जोड़ीदार का अक्षर लिखें।
paper-sound = (आवाज़ सुनें।)
paper-also = यह भी सही: { $answers }
paper-name = नाम:
paper-date = तारीख़:
paper-versions = क्या प्रिंट करें
paper-version-a = सेट A
paper-version-b = सेट B
paper-both = दोनों
paper-boxes = ऊपर से: { $marks }

## Only in saved reports. No file gets these any more.

hint-several-right = अब ऐसे सवाल खेले जा सकते हैं। फ़ाइल दोबारा खोलें।
problem-moodle-xml = यह Moodle XML है, जो फ़ाइल खोलते समय पढ़ा नहीं जा सका था।
hint-moodle-xml = अब खेल इसे पढ़ लेता है। फ़ाइल दोबारा खोलें।
