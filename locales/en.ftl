### Every sentence that Trivia Challenge shows, in English. The syntax is Fluent's: https://projectfluent.org
###
### A number is grouped as the language does it: 1,200. NUMBER($line, useGrouping: "false") leaves it whole, and
### NUMBER($place, type: "ordinal") selects by rank. Attributes, other functions and a term's arguments aren't supported.

## Lists and numbers

# Stands between the items of any variable that is a list.
list-separator = { ", " }
# Stands between thousands in a prize.
digit-group-separator = { "," }
# Follows a whole number of points.
and-a-half = { ".5" }

## Modes, scores and teams

mode-classic = Classic
mode-crorepati = Crorepati
mode-practice = Practice
mode-party = Party
mode-exam = Exam
# $length is the number of questions.
score-out-of = { $points } of { $length }
# A team that was given no name.
team-unnamed = Team { $number }

## Why a game can't start, a lifeline can't be used, or a link can't be opened

deal-no-category = Choose at least one category.
deal-too-few-for-crorepati = Crorepati needs at least five questions with four options each.
deal-too-few-for-turns = To take turns, there has to be at least one question for each team.
deal-too-many-teams = Up to 8 teams can take turns or buzz, and up to 30 where everyone answers.
name-taken = Two teams can't share a name.
lifeline-used = Already used
lifeline-last-question = Not on the last question
lifeline-no-spare = No other question
link-cut-short = This link was cut short or damaged on its way. Ask for it again, or for the file.
link-too-large = This link unpacks to more than 2 MB, which is the limit. Ask for the file instead.
link-later-version = This link was made by a later release. Reload the page while online, then open it again.

## Reading files
##
## Saved reports hold the ids that start with format-, place-, problem- and hint-, with their variables. So these are a
## stored format: reword them freely, but never remove or rename one, or give it another variable.
##
## A problem- says what is wrong, and a hint- how to mend it. Problems with the same hint are listed together.
## $text, $prompt, $answer and $name are the first words of something in the author's file.

## What a file was read as. Each follows "read as".

format-unknown = text
format-blocks = blocks of lines
format-starred = starred text
format-json = JSON
format-yaml = YAML
format-labelled = labelled text
format-gift = Moodle GIFT
format-moodle-xml = Moodle XML
format-opentriviaqa = OpenTriviaQA
format-table = a table
format-list = a list of questions and answers
format-anki = an export from Anki
format-xlsx = an Excel workbook
format-xls = an Excel 97 workbook
format-ods = an OpenDocument spreadsheet
format-docx = a Word document
format-pdf = a PDF

## Where a problem is. $problem is one or two whole sentences.

place-sheet = Sheet “{ $name }”, row { NUMBER($row, useGrouping: "false") }: { $problem }
# $number is as the author wrote it: 4, or 2.4.
place-question = Question { $number }: { $problem }
place-prompt = Question { $number }, “{ $prompt }”: { $problem }
place-question-page = Question { $number }, page { NUMBER($page, useGrouping: "false") }: { $problem }
place-prompt-page = Question { $number }, “{ $prompt }”, page { NUMBER($page, useGrouping: "false") }: { $problem }
place-page = Page { NUMBER($page, useGrouping: "false") }: { $problem }
place-also-elsewhere = { $count ->
    [one] { $problem } The same goes for one more place.
   *[other] { $problem } The same goes for { $count } more places.
}
# $lines is a list of $count line numbers.
place-also-lines = { $count ->
    [one] { $problem } The same goes for line { NUMBER($lines, useGrouping: "false") }.
   *[other] { $problem } The same goes for lines { NUMBER($lines, useGrouping: "false") }.
}
place-also-many = { $problem } The same goes for lines { NUMBER($lines, useGrouping: "false") } and { $more } more.

## Why a whole file gives no questions

problem-too-large = This file is larger than 20 MB.
hint-split = Split it into smaller files.
problem-empty = This file is empty.
hint-empty = Write some questions in it and save it.
problem-not-text = This file doesn't hold text.
hint-not-text = Open a quiz saved as text, JSON, CSV, a spreadsheet, Word (.docx) or PDF.
problem-encoding = { $name } is not an encoding.
hint-encoding = Try UTF-8 or windows-1252.
problem-format = { $name } is not a format.
hint-format = Try labelled, starred or table.
problem-damaged = This file is damaged, or was cut short.
hint-damaged = Open it in the program that made it, and save it again.
problem-unpacks = This file unpacks to more than 100 MB.
problem-many-lines = This file has more than 2,000,000 lines.
problem-many-questions = This file has more than 100,000 questions.
# $format is one of the format- messages, here and in problem-no-questions.
problem-not-a-quiz = No questions were found. This seems to be { $format } that is not a quiz: from “{ $text }” on, nothing reads as a question with options.
hint-write-one = Write each question on a line, then its answers one a line, with a * before the right one.
hint-write-list = Write a list of questions, each with a "question", its "options" and the "answer".
hint-header = Give it a header such as: Question, A, B, C, D, Answer.
problem-no-questions = No questions were found in this file, read as { $format }.
problem-nothing-marked = No right answer is marked anywhere in this file.
# Only the command line tool shows a hint-flag-.
hint-flag-first = Put a * before each right option. If the first is always right, say so with --answers first.
problem-counting = The answer numbers could count from 0 or from 1, and the file doesn't say which.
hint-flag-counting = Say which with --answers from-0 or --answers from-1, or write each answer as its option's text.
hint-positions = If they are positions, write each answer as its option's letter instead.
hint-star-or-text = Put a * before each right option, or write each answer as its option's text.

## Kinds of file that are not read

problem-picture = This is a picture, which can't be read.
hint-picture = If it shows a page of questions, copy its text with your phone's camera app or Google Lens, and paste that.
problem-rtf = This is a rich text file (.rtf), which can't be read.
hint-rtf = Save it as plain text or .docx, or copy the questions and paste them.
problem-utf32 = This is text saved as UTF-32, which can't be read.
hint-utf32 = Save it as UTF-8.
problem-shortcut = This is a shortcut to a Google document, which can't be read.
hint-shortcut = In Google Docs or Sheets choose File, Download, then Word (.docx) or Excel (.xlsx), or paste the text.
problem-qti = This is a QTI file, which can't be read.
hint-qti = In the program that made it, export or print the quiz as Word, PDF or text.
problem-xml = This is XML, which can't be read.
hint-xml = Export the questions as text, CSV, JSON or GIFT instead.
problem-latex = This is LaTeX, which can't be read.
hint-latex = Open the PDF that it makes instead.
problem-toml = This is TOML or INI, which can't be read.
problem-locked = This is a file locked with a password, which can't be read.
hint-locked = Open it, remove the password (in Office: File, Info, Protect, Encrypt with Password), and save it again.
problem-slides = This is a slide show, which can't be read.
hint-slides = In PowerPoint or Impress choose File, Export, then PDF. Or copy the questions from the outline view and paste them.
problem-xlsb = This is a binary Excel workbook (.xlsb), which can't be read.
hint-xlsb = In Excel choose File, Save As, then Excel Workbook (.xlsx).
problem-excel95 = This is a workbook from Excel 95 or before, which can't be read.
hint-excel95 = In Excel or LibreOffice choose File, Save As, then Excel Workbook (.xlsx).
problem-doc = This is an old Word document (.doc), which can't be read.
hint-doc = In Word or LibreOffice choose File, Save As, then Word Document (.docx).
problem-old-office = This is an old or damaged Office file (.doc, .xls or .ppt), which can't be read.
hint-old-office = Open it in the program that made it, and save it as .docx, .xlsx or PDF.
problem-odt = This is an OpenDocument text (.odt), which can't be read.
hint-odt = In LibreOffice choose File, Save As, then Word (.docx).
problem-iwork = This is a Pages, Numbers or Keynote file, which can't be read.
hint-iwork = In that program choose File, Export To, then Word, Excel or PDF.
problem-h5p = This is an H5P package, which can't be read.
hint-h5p = Unpack it as a zip file and open content/content.json, or copy the questions from H5P's editor.
problem-anki = This is an Anki package, which can't be read.
hint-anki = In Anki choose File, Export, then Notes in Plain Text.
problem-course = This is a QTI or course package, which can't be read.
problem-archive = This is an archive, and no one quiz was found in it.
hint-archive = Unpack it, and open the quiz inside.

## Why one question is left out

problem-no-prompt = This question has no text.
problem-empty-option = One of this question's options is empty.
problem-few-options = This question has fewer than two different options.
problem-many-options = This question has more than 10 options.
problem-no-such-option = This question's answer is none of its options.
problem-answerless = This question has no answer.
hint-give-answer = Give its answer, or mark the right options.
problem-margin = This question's margin is less than nothing.
hint-margin = Say how far off a number may be, such as 0.5.
problem-empty-item = One of this question's items is empty.
problem-few-items = This question has fewer than two different items to order or match.
problem-many-items = This question has more than 20 items to order or match.
hint-items = Give it 2 to 20 different items, with none empty.
problem-open = This is an open question.
problem-ordering = This is an ordering question.
problem-matching = This is a matching question.
problem-essay = This is an essay question.
problem-cloze = This is a Cloze question.
problem-no-answer = No right answer is marked for “{ $prompt }”.
hint-no-answer = Put a * before the right option, or give the answer.
problem-no-options = “{ $prompt }” has no options.
hint-give-options = Give it an answer to type, or options with the right ones marked.
problem-no-match = The answer “{ $answer }” matches none of the options.
hint-no-match = Write the right option's number, its letter or its exact text.
problem-several-right = This question has several right answers.
problem-media-dropped = This question was kept without its picture or sound.
problem-exam-dropped = The mode “exam” was left off.
hint-flag-all = Add --all for every kind of question, with pictures and sound.
problem-pictures = This question's options are pictures.
hint-pictures = It plays once each of them is there. Add the pictures, or put each option in words.
hint-no-prompt = Write the question before its options.
hint-empty-option = Fill it in or remove it.
hint-two-to-ten = Give it 2 to 10 different options.
hint-exact-text = Write the right option's exact text.
problem-key = The key has { $answers } answers for { $questions } questions, so it can't be matched to them.
hint-key = Put each question's number before its answer.
problem-answer-count = “{ $prompt }” has { $found } answers, where the others have { $usual }.
hint-answer-count = Give it as many answers as the others, each on its own line, and check the right answer's number.
problem-lines-missing = “{ $text }” doesn't have the lines of a whole question.
hint-eight-lines = A question has eight lines: category, question, four answers, the right answer, an explanation.
problem-unfinished = “{ $text }” isn't finished where the file ends.

## What was read with a repair or a guess

problem-guessed = This file isn't UTF-8. It was read as { $encoding }, which is a guess.
hint-utf8 = If letters look wrong, choose another encoding, or save the file as UTF-8.
problem-bytes = Some bytes are not { $encoding }, and show as �.
problem-stray-bytes = This file is UTF-8 but for a few bytes, which were read as windows-1252.
problem-columns = This row has more than 64 columns. The rest were not read.
hint-columns = Move the questions, options and answers into the first 64 columns.
problem-skipped = “{ $text }” is not part of a question, and was skipped.
hint-skipped = If it belongs to a question, put it before that question's options.
problem-page-header = “{ $text }” repeats like a page's header or footer, and was skipped.
hint-page-header = If it belongs to a question, word it differently each time.
# $sign is the author's own mark: @, or (correct).
problem-mark = { $look ->
    [highlight] In each question, the one option with a highlight was taken as the right one.
    [colour] In each question, the one option with another colour was taken as the right one.
    [bold] In each question, the one option with bold type was taken as the right one.
    [underline] In each question, the one option with an underline was taken as the right one.
    [italic] In each question, the one option with italics was taken as the right one.
   *[sign] In each question, the one option with “{ $sign }” was taken as the right one.
}
hint-star = To be sure, put a * before each right option.
problem-lone-mark = { $look ->
    [star] This option alone has a star, so it was taken as the right one.
    [highlight] This option alone has a highlight, so it was taken as the right one.
    [colour] This option alone has another colour, so it was taken as the right one.
    [bold] This option alone has bold type, so it was taken as the right one.
    [underline] This option alone has an underline, so it was taken as the right one.
    [italic] This option alone has italics, so it was taken as the right one.
   *[sign] This option alone has “{ $sign }”, so it was taken as the right one.
}
problem-in-brackets = The letter in brackets in each question was taken as its answer.
problem-answer-first = The line between each question and its options was taken as the answer.
problem-from-zero = The options are numbered from 1, but the answers count from 0, and were read so.
hint-from-zero = Write each answer as its option's text to remove all doubt.
problem-numbers-are-texts = Each answer is a number that is also an option's text, and was read as that text.
hint-flag-positions = If they are positions, say so with --answers from-0 or --answers from-1.
problem-answers-added = No answer matches any of its options, so each answer was added as one more option.
hint-answers-added = If the answers are meant to name options, write them exactly as the options are.
problem-position-or-text = The answer “{ $answer }” could be an option's position or its text. It was read as “{ $option }”.
hint-letter = If that is wrong, write the right option's letter instead.
problem-other-words = The answer “{ $answer }” has an option's label, but other words. It was read as “{ $option }”.
problem-lone-number = The answer “{ $answer }” is no option's text, as the file's other answers are. It was read as “{ $option }”.
problem-disagree = This question's answer is given twice, and the two differ. Its answer line was followed.
hint-disagree = Remove the one that is wrong.
problem-as-cards = Nothing here asks a question, so each term was taken as one, with what follows it as the answer.
hint-as-cards = If they are cards, a first line such as “Flashcards” or “Term, Definition” says so.
problem-as-spellings = This question has more than one answer. Any of them may be typed.
hint-as-spellings = If they are options, put a * before the right one.
problem-as-pairs = This question has no answer, and an arrow in each option. They were taken as pairs to match.
hint-as-pairs = If they are options, put a * before the right one.
problem-as-typed = This question has no options, unlike others here. Its answer is to be typed.
hint-as-typed = If it should have options, put each on a line of its own.
problem-several-marked = More than one option is marked here, so a player has to choose all of them.
hint-several-marked = If that is meant, say “Choose all that apply”. If not, remove a mark.
problem-label-skipped = An option is missing before this one.
hint-labels = Check the options' letters, and the answer.
problem-label-repeated = This label is used twice.
problem-option-joined = “{ $text }” was read as the rest of the option above it.
hint-one-line = Keep each part of a question on one line, and a blank line between questions.
problem-lines-joined = These { $count } lines were read as one text.
problem-option-asks = “{ $text }” reads like a question, but was taken as an option.
problem-option-count = This question has { $found } options, where the others have { $usual }.
problem-no-category = A question's category line is missing here.
hint-add-line = Add the line, or leave a blank line in its place.
problem-no-explanation = A question's explanation line is missing here.
problem-spare-line = This line was read as an explanation, though most questions have none.
problem-heading = “{ $text }” was read as a heading.
problem-glued = This line runs into “{ $text }”, which was read as a line of its own.
problem-points = A number stands before each question's options. It was taken for points, and skipped.
hint-points = The game doesn't use points, so those lines can go.
problem-first-number = Two lines of numbers could each be the answer. The first was taken, throughout.
hint-two-numbers = Check an answer or two. The game doesn't use points, so that line can go.
problem-second-number = Two lines of numbers could each be the answer. The second was taken, throughout.
problem-slashes = This file uses “/” to break long lines, and was read so.
hint-slashes = Long lines wrap by themselves, so these slashes can go.
problem-dollars = The stars, digits and signs are wrapped in $…$, as if copied from a web page. The wrapping was removed.
hint-dollars = Remove the dollar signs, or copy the text again.
problem-repeated-option = The option “{ $text }” appears twice.
hint-repeated-option = Change one of them. Until then, if it is the answer, either counts as right.
problem-needs-picture = This question seems to need a picture.
hint-needs-picture = Add the picture in the editor, or describe it in words.
problem-clip-missing = “{ $name }” didn't come with the quiz.
hint-clip-missing = Drop that file on the episode's page, or keep it in the quiz file's folder and open them together.
problem-clip-on-web = “{ $name }” is at a web address, and the game fetches nothing from other sites.
hint-clip-on-web = Save it under that name. Then drop it on the episode's page, or keep it in the quiz file's folder.
problem-clip-unknown = A picture or sound is damaged, or of a kind that can't be played.
problem-clip-not-shown = A picture is in { $kind } format, which browsers can't show.
hint-clip-kind = Use PNG, JPEG, GIF, WebP or SVG for a picture, and MP3, M4A, Ogg or WAV for a sound.
problem-clip-bytes = A picture or sound is larger than { $most } MB.
problem-clip-pixels = A picture has more than { $most } million pixels.
hint-clip-smaller = Use a smaller copy of it.
problem-media-full = There is no room for a picture or sound: an episode holds { $most } MB of them, and { $count } at most.
hint-media-full = Use smaller ones, or split the episode in two.
problem-clip-explains = A picture in an explanation was skipped.
hint-clip-explains = If it belongs to the question, move it above the options.
problem-other-quiz = The archive also holds “{ $name }”, which was not opened.
hint-other-quiz = To play that too, unpack the archive and open it from there.
problem-clip-drawn = A chart, drawing or formula in this question can't be shown.
hint-clip-drawn = Take a screenshot of it, and add that in the editor.
problem-clip-no-place = A picture or sound was left off: an option holds one picture, and an item to put in order none.
hint-clip-no-place = Move it to the question itself.
problem-many-warnings = There are too many warnings to list from here on.
hint-many-warnings = Mend the earlier ones, and try again.

## Word documents and workbooks

problem-struck-out = Struck-out text was not read, from “{ $text }” on.
hint-struck-out = If it belongs to a question, take the line through it away.
problem-text-box = Small text boxes that float beside the text, such as “{ $text }”, were moved to the end.
hint-text-box = If one belongs to a question, type its text in that question.
problem-notes = Footnotes, endnotes and comments were not read.
hint-notes = If one holds an answer or an explanation, type that below its question.
problem-embedded = Part of this document is another file inside it, which was not read.
hint-embedded = Open the document in Word and save it again, which makes the two one.
problem-hidden-cells = Hidden rows and columns were not read.
hint-hidden-cells = If they belong to the quiz, unhide them, and clear any filter.
problem-formulas = Formulas that were saved without their results were read as empty cells.
hint-formulas = Open the file in a spreadsheet program, and save it again.
problem-sheet = The sheet “{ $name }” has no questions, and was skipped.

## PDF

problem-pdf-unreadable = This PDF couldn't be read. It may be damaged, or too much for this device.
hint-pdf-original = Open the file that the PDF was made from, or copy the questions and paste them.
problem-pdf-no-reader = This is a PDF, which this build doesn't read.
problem-pdf-locked = This PDF is locked with a password.
hint-pdf-locked = Open it with its password, and print it to a new PDF.
problem-pdf-long = This PDF has more than 2,000 pages.
problem-pdf-letters = The PDF doesn't say what some of its letters are. They show as �, first in “{ $text }”.
hint-pdf-letters = Mend them in the editor, or open the file that the PDF was made from.
# $reason is one of the problem-because- messages.
problem-pdf-file = This PDF can't be read: { $reason }.
# $pages is a list of $count pages, with runs of them as ranges: 1, 4–6, 9.
problem-pdf-pages = { $count ->
    [one] Page { NUMBER($pages, useGrouping: "false") } was skipped: { $reason }.
   *[other] Pages { NUMBER($pages, useGrouping: "false") } were skipped: { $reason }.
}
problem-because-scanned = there are only pictures, as in a scan, and no text
hint-pdf-recognise = Open the file that the PDF was made from. Or have Google Docs or Word recognise its text, and save that as .docx.
problem-because-garbled = the text is garbled, as it would be if you copied it
problem-because-damaged = the file is damaged, or was cut short
problem-because-detailed = there is too much on one page
# The last item of a list of pages that is cut short.
place-more-pages = and more
place-page-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }

## JSON, YAML and tables. Names in straight quotes are those of the file, and stay in English.

hint-json = Look on that line and the one before for a missing quote, comma or bracket.
problem-deep = This file is nested more than 64 levels deep.
hint-deep = Flatten it.
problem-many-values = This file holds more than 3,000,000 values.
problem-item = This item is not a question.
hint-item = Give it a "question", "options" and an "answer", as the others have.
# Both are lengths of lists.
problem-uneven = This list is { $found } long and the list of questions { $questions }, so they can't be matched.
hint-uneven = Give the lists of questions, options and answers one item each for every question.
problem-cells = This row has more cells than the header.
hint-cells = Put quotes around any cell that has the separator in it.
problem-empty-cell = This row has an empty cell too many, which was skipped.
hint-empty-cell = Give the row as many cells as the header.
problem-answer-field = “{ $name }” was taken to hold the answers.
hint-answer-field = To be sure, call it “answer”.
problem-answer-column = There is no header, and more than one column could hold the answers. The likeliest was taken.
hint-answer-column = Add a first row such as: Question, A, B, C, D, Answer.
problem-no-pairs = This is a matching question, but which items belong together can't be told.
problem-pairs-guessed = The items to match are in two lists. Each on the left was paired by its position, which is worth a look.
hint-pairs = Write each pair as one option, as in Oak -> acorn.
problem-item-type = An item of the type “{ $name }” has no right answer, and was skipped.
hint-item-type = The game has no slides or polls, so these can go.
problem-mode = The mode “{ $name }” is unknown, and was ignored.
hint-mode = The modes are classic, crorepati, practice, party and exam.
# $reason is one of the problem-ladder- messages.
problem-ladder = The ladder was left out. { $reason }
hint-ladder = Write it as { "{" }"currency": "points", "prizes": [10, 20, 50, 100, 200], "safe": [2]{ "}" }.
problem-json-cut-short = The JSON is broken here: the file ends in the middle of it.
problem-json-line = The JSON is broken here: this line is not one whole object.
problem-json-large = The JSON is broken here: it is too large.
problem-json-value = The JSON is broken here: a value was expected, and text needs quotes.
problem-json-colon = The JSON is broken here: a colon was expected after the name.
problem-json-comma = The JSON is broken here: a comma or a closing bracket was expected.
problem-json-name = The JSON is broken here: a name in quotes was expected.
problem-json-quote = The JSON is broken here: a closing quote is missing.
problem-ladder-object = A ladder is an object.
problem-ladder-field = A ladder has only a currency, prizes and safe levels.
problem-ladder-numbers = Prizes and safe levels are lists of whole numbers.
problem-ladder-length = A ladder has 1 to 30 prizes.
problem-ladder-rising = Each prize on a ladder is higher than the one before.
problem-ladder-safe = A safe level is the number of a rung, counted from 1.
problem-version = This episode is in a version of the format that this release doesn't know.
hint-version = Open it in the newest release.
problem-field-missing = "{ $field }" is missing.
problem-field-shape = This question's "{ $field }" is not as the format has it.
problem-field-text = "{ $field }" has to hold text.
problem-difficulty = "difficulty" has to hold "easy", "medium" or "hard".
problem-prize = "prize" has to hold a whole number.
hint-own-json = A question is { "{" }"question": "…", "options": ["…", "…"], "answer": "…"{ "}" }, all text in quotes.
hint-yaml = Check the indent, and put quotes around text that has “: ” or “ #” in it or starts with a sign.
# $reason comes from a library, and is always in English.
problem-yaml = The YAML is broken here: { $reason }.
problem-yaml-dash = The YAML is broken here: this item has no dash before it.
problem-yaml-anchor = The YAML is broken here: anchors, aliases and tags aren't read.
problem-yaml-name = The YAML is broken here: a name was expected.
problem-yaml-value = The YAML is broken here: a value was expected.
problem-yaml-twice = The YAML is broken here: “{ $name }” is given twice.
problem-yaml-comment = “{ $text }” is a comment in YAML, and was skipped.
problem-yaml-commas = This YAML holds more than 200,000 commas and brackets in one item.

## GIFT

hint-gift-braces = Put the answers in one pair of braces, as in { "{" }=right ~wrong{ "}" }, and write any other brace as \{ "{" } or \{ "}" }.
problem-gift-unclosed = “{ $text }” has no closing brace.
problem-gift-unopened = “{ $text }” has no opening brace.
problem-gift-twice = “{ $text }” has more than one set of answers.
problem-gift-no-braces = “{ $text }” has no braces.
problem-gift-none = No answer here is marked as right.
hint-gift-none = Start the right one with = instead of ~.
problem-gift-escape = An = or a brace in this question was read as text, which Moodle wouldn't do.
hint-gift-escape = Write it as \=, \{ "{" } or \{ "}" }. If it starts an answer, give that answer a line of its own.
problem-gift-unmarked = This question's first answer has neither = nor ~ before it, and was read as a wrong one.
hint-gift-unmarked = Start each wrong answer with ~ and the right one with =.
problem-gift-no-arrow = “{ $text }” stands among pairs, but has no partner.
hint-gift-arrow = Write each pair as =left -> right.

## Moodle's ways of marking, and its XML

problem-no-full-marks = No answer here gets full marks.
hint-full-marks = Give the right answer a grade of 100%.
problem-not-a-number = The answer “{ $text }” is not a number.
hint-not-a-number = Write a number with no unit, and its margin as a number too.
problem-picture-items = The things to match or put in order here are pictures.
hint-picture-items = Only prompts and options can have pictures. Describe these in words.
problem-wildcard = In Moodle, the star in “{ $text }” stands for any letters. Here, only the answer as it is shown is accepted.
hint-wildcard = Add each spelling as an answer of its own. For a real star, write \*.
problem-case-counts = In Moodle, capital letters count in this answer. Here they don't.
problem-margins-differ = The right answers here have different margins, and the narrowest was taken for all.
problem-any-one-right = This question takes one option in Moodle, but several get marks. Here, all of those have to be ticked.
hint-marked-differently = If that isn't what you want, change the question in the editor.
problem-spare-partner = “{ $text }” belongs to nothing in this question, and was dropped.
hint-spare-partner = In the game, everything that is offered has a partner.
problem-broken-xml = This question's XML is broken or cut short.
hint-broken-xml = Check that each tag in it is closed, or export it again.
problem-xml-escape = A < or an & in this question was read as text, which Moodle wouldn't do.
hint-xml-escape = Write it as &lt; or &amp;, or put the text in a CDATA section.
problem-moodle-type = This question is of the type “{ $name }”, which the game doesn't have.
hint-moodle-type = Ask it as multiple choice, true or false, short answer, numerical, matching or ordering.
problem-many-gaps = This question has { $count } gaps to fill in.
hint-many-gaps = Make a question of each gap.
problem-no-gap = This question has no gap that names an answer.
hint-no-gap = Check its gaps in Moodle, and export it again.

## Notes on a file that was written

# $lost is a list of the written-lost- messages.
written-loss = This format can't hold { $lost }. JSON loses nothing.
written-lost-questions = these questions so that all of them read back
written-lost-title = the title
written-lost-mode = the mode
written-lost-language = the language
written-lost-ladder = the ladder
written-lost-shuffle = that the options are to be shuffled
written-lost-difficulties = difficulties
written-lost-prizes = prizes
written-lost-pictures = pictures
written-lost-sound = sound
written-lost-boxes = tick boxes on a question with one right option
written-lost-words = the exact text of some questions, the first being number { NUMBER($number, useGrouping: "false") }
written-left-out = { $count ->
    [one] This format can't hold question { NUMBER($number, useGrouping: "false") }, so it is left out. JSON holds every question.
   *[other] This format can't hold { $count } questions, so they are left out. The first is number { NUMBER($number, useGrouping: "false") }. JSON holds every question.
}
written-kind = This is labelled text, not the eight-line layout, because question { NUMBER($number, useGrouping: "false") } is not a choice of one option.
written-misread = This is labelled text, not the eight-line layout, because some of the text would be read differently there.
written-options = This is labelled text, not the eight-line layout, because question { NUMBER($number, useGrouping: "false") } has { $count } options.
written-line-break = This is labelled text, not the eight-line layout, because question { NUMBER($number, useGrouping: "false") } has a line break in it.

## On every screen

product = Trivia Challenge
# This language's own name for itself, and how it is written: ltr or rtl.
language-name = English
language-direction = ltr
language = Language
language-not-loaded = That language couldn't be downloaded. Check your connection.
page-title = { $title } · Trivia Challenge
keyboard-shortcuts = Keyboard shortcuts
sound-turn-on = Turn sound on
sound-turn-off = Turn sound off
drop-it = Drop it to play
loading = Loading…
start-up-no-wasm = This game needs WebAssembly, which this browser lacks or has turned off.
start-up-not-loaded = The game couldn't be loaded. Check your connection, then reload.
start-up-trap = Something went wrong in the game. All that you saved is safe.
start-up-reload = Reload
part-not-loaded = This part of the game couldn't be downloaded. Check your connection.
unknown-address = There is nothing at that address. If it was a link, it may have been cut short.
episode-missing = That episode couldn't be opened. It isn't saved in this browser, or it couldn't be downloaded.
storage-blocked = This browser blocks storage, so scores, games and episodes won't be remembered after you leave.
trouble-unreadable = Some saved data can't be read, so a score, game or episode may be missing. It was left as it is.
trouble-unavailable = This browser blocks storage of episodes, drafts and games, so they won't be remembered after you leave.
trouble-full = This browser's storage is full, so new scores and settings can't be remembered.
quoted = “{ $text }”
percentage = { $number }%
question-count = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
# $score is "8", "8 of 10" or an amount of money.
best = Best: { $score }
# Read aloud after the right option.
the-answer = (the answer)

## Buttons

back = Back
cancel = Cancel
close = Close
continue = Continue
copy = Copy
delete = Delete
discard = Discard
dismiss = Dismiss
done = Done
edit = Edit
home = Home
next = Next
open = Open
replace = Replace
reset = Reset
save = Save
send = Send…
share = Share
start = Start
start-over = Start over
try-again = Try again
undo = Undo
update = Update

## Keys

keys-title = Keys
key-enter = Enter
key-tab = Tab
keys-choose = Choose an answer
keys-go-on = Lock in, or go on
keys-crorepati = Crorepati: type these to walk away, or for 50-50
keys-teams = Party: buzz for, or tick, teams 1 to 8
keys-host = Party: pass, undo, correct a score, full screen
keys-move = Move between buttons
keys-help = Show this list
keys-use-shortcuts = Use single-key shortcuts

## Home

pitch =
    Any quiz file.
    Instant game show.
pitch-detail = Bring your own questions or pick an episode. No account, and nothing leaves this device.
new-episode = New episode
drop-here = Drop a quiz file here
drop-formats = Word, PDF, spreadsheets, text, Moodle, JSON and more
choose-file = Choose a file
paste-text = Paste text
ready-offline = Ready offline
in-progress = In progress
draft = Draft: { $title }
go-on-writing = Go on writing
recent-episodes = Recent
search-episodes = Search episodes
episodes-found = { $count ->
    [0] No episode matches
    [one] { $count } episode matches
   *[other] { $count } episodes match
}
due-counting = Counting what is due…
due-none = Nothing is due today
due-count = { $count ->
    [one] { $count } question is due today
   *[other] { $count } questions are due today
}
practise-due = Practise now
# The title of the game that practises them.
due-title = Today's practice
your-episodes = Your episodes
ready-to-play = Ready to play
not-saved = Not saved
deleted = “{ $title }” was deleted.
discarded-game = The game of “{ $title }” was discarded.
discarded-draft = The draft “{ $title }” was discarded.
not-removed = It is still here: it has just been changed in another tab, or storage didn't answer.
undone-not-saved = It is back, but there is no room to save it. It won't be kept after you leave.
games-left-out = { $count ->
    [one] One game wasn't brought back, because its episode has another in progress.
   *[other] { $count } games weren't brought back, because their episodes have others in progress.
}

## Backups

licences = Licences
back-up = Back up
restore = Restore
backup-file-name = Trivia Challenge backup
backup-not-whole = Some saved data couldn't be read, and isn't in this backup.
backup-is-none = This file is not a backup. Nothing was changed.
backup-later-version = This backup was made by a later release. Reload the page while online, then try again. Nothing was changed.
backup-damaged = This backup is damaged, or was cut short. Nothing was changed.
restored = { $count ->
    [one] { $count } episode restored.
   *[other] { $count } episodes restored.
}
restored-rest = Drafts, games, scores and progress were merged.
restored-not-saved = Storage is full, so not all of it could be saved. Keep the backup.

## Opening files and links

only-own-episode = This file plays only its own episode. To open another quiz, go to the site that it came from.
paste-title = Paste a quiz
quiz-text = Quiz text
# The title of pasted text that has none.
pasted-quiz = Pasted quiz
leave-game-title = Leave this game?
leave-game-detail = You are in the middle of a game. You can continue it later from the home screen.
open-the-file = Open the file
keep-playing = Keep playing
add-missing = Add the missing files
adding-clips = Adding pictures and sounds…
clips-added = Added to the episode.
clip-not-named = No question in this episode is waiting for “{ $name }”. Give the file the name that its problem has, or add it in the editor.
clips-unused = { $more ->
    [0] The quiz doesn't name “{ $name }”, so it wasn't used.
   *[other] The quiz doesn't name “{ $name }” and { $more } more, so they weren't used.
}
no-quiz-among = There is no quiz file in what was dropped.
folder-too-full = That folder has { $count } files besides its pictures and sounds. Drop only the quiz and what it needs.
reading-file = Reading { $name }…
stop-reading = Cancel
downloading-pdf-reader = Downloading the PDF reader…
pdf-reader = PDF reader
ready-to-open = “{ $title }” is ready.
files-not-saved = { $count ->
    [one] There was no room for one of these episodes. It plays, but it won't be kept after you leave.
   *[other] There was no room for { $count } of these episodes. They play, but they won't be kept after you leave.
}
file-not-opened = “{ $name }” couldn't be opened.
file-has-cards = { $count ->
    [one] Its question can be finished in the editor.
   *[other] Its { $count } questions can be finished in the editor.
}
mend-in-editor = Mend it in the editor
failure-unreadable = The browser couldn't read it.
failure-unreadable-hint = If it is a folder, drop the files that are in it.
failure-no-pdf-reader = The PDF reader couldn't be downloaded.
failure-no-pdf-reader-hint = It is downloaded once, for your first PDF. Check your connection and try again, or reload the page.
failure-stopped = The reader stopped, or couldn't be downloaded.
failure-hung = The reader took far too long, and was stopped.
failure-stopped-hint = A new one will start if you try again.
clash-file-title = Replace the saved episode?
clash-file = { $count ->
    [one] This file seems to be another version of “{ $title }”: they have a question in common.
   *[other] This file seems to be another version of “{ $title }”: they have about { $count } questions in common.
}
clash-link-title = Update the saved episode?
clash-link = { $count ->
    [one] This link holds another version of “{ $title }”: they have a question in common.
   *[other] This link holds another version of “{ $title }”: they have about { $count } questions in common.
}
clash-changed-title = Replace the newer version?
clash-changed = “{ $title }” was changed in another tab, or from a file, after you began this.
clash-edited = Replacing it drops what you have edited here.
clash-scores-stay = Its scores stay either way.
keep-both = Keep both
replaced = “{ $title }” has replaced the version that was saved.
doubt-title = Which answer is right?
doubt-unmarked = No answer is marked in this file. Mark them in the editor, with one tap for each question, unless the first option is always the right one.
doubt-numbers = This file gives its answers as numbers, but doesn't say where they start. Choose the reading that is true.
doubt-from-zero = Answers count from 0
doubt-from-one = Answers count from 1
doubt-first = The first is always right
doubt-mark = Mark them myself
doubt-another = Show another question

## Lists of problems

badge-unreadable = Can't be read
badge-left-out = Left out
badge-check = Please check
at-line = Line { NUMBER($line, useGrouping: "false") }: { $problem }
more-like-this = { $count } more like this
more-unlisted = And { $count } more, which show once these are mended.

## The episode screen

welcome = Welcome!
welcome-name = Welcome, { $name }!
left-out-count = { $count } left out
read-as = Read as { $format }
episode-not-saved = There is no room for this episode in this browser's storage. It plays, but it won't be kept after you leave.
game-in-progress = You have a game in progress.
start-over-title = You have a game in progress
start-over-detail = Starting over discards that game. Your best scores stay.
your-name = Your name
optional = Optional
how-to-play = How to play
about-classic = One point for each right answer.
about-crorepati = Climb { $rungs } rungs to the top prize, with a lifeline and the choice to walk away.
about-short-ladder = A short ladder of { $rungs } rungs, one for each question that has four options.
crorepati-skips = { $count ->
    [one] It skips { $count } question that isn't a choice among four.
   *[other] It skips { $count } questions that aren't a choice among four.
}
about-practice = Up to twenty at a time, starting with those you missed. A miss comes back until you have it.
about-exam = No verdicts until you hand in. Set a clock, a pass mark and a length under Options.
exam-as-homework = To set it as homework, choose Share.
about-party = For a room of players or teams: from two friends to a quiz night of 30 tables.
options = Options
round-length = Round length
all = All
timer = Timer
off = Off
seconds = { $count } seconds
currency = Currency
rupees = ₹ Rupees
pounds = £ Pounds
dollars = $ Dollars
audience-poll = Audience poll
switch-question = Switch the question
categories = Categories
no-category = No category
random-order = Random order
shuffle-answers = Shuffle answers
party-style = Style
style-turns = Take turns
style-buzzers = Buzzers
style-everyone = Everyone answers
turns-too-few = There are too few questions for each team to have a turn.
turns-each = { $turns ->
    [one] Each team gets { $turns } turn.
   *[other] Each team gets { $turns } turns.
}
turns-left-over =
    Each team gets { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, with { $over ->
        [one] { $over } question
       *[other] { $over } questions
    } left over.
about-buzzers = The first team to press its key or pad answers. A wrong answer locks it out of that question.
about-everyone = Teams write their answers down. The host reveals the answer and ticks who had it.
add-team = Add a team
remove-team = Remove a team
new-teams = New teams
carry-over = Carry over the scores from “{ $title }”
starts-with = Starts with { $points }
play-in-rounds = Play in rounds
rounds-follow = Rounds
rounds-by-category = One for each category
rounds-by-length = Of a set length
round-questions = Questions in a round
points-per-question = Points for each question
# $round is "Round 2: Rivers".
round-with-length = { $round } ({ $count ->
        [one] { $count } question
       *[other] { $count } questions
    })
most-rounds = A night has { $count } rounds at most.
answers-as-you-go = After each question
answers-later = At the end of the round
marking = Marking
marks-ticks = A tick for each question
marks-totals = One total for each round
countdown = Countdown
keep-spare = Keep a question for a tie
preview-questions = Preview the questions
search-questions = Search the questions
filter = Which questions
filter-all = All
filter-missed = Missed
filter-due = Due
filter-new = New
# $total is how many questions the episode has.
questions-found = { $count ->
    [0] No question matches
    [one] { $count } of { $total } matches
   *[other] { $count } of { $total } match
}
show-answers = Show answers
show-more = Show more
your-progress = Your progress
category-other = Other
known-count = { $count } known
learning-count = { $count } learning
new-count = { $count } new
recent-scores = Recent scores
reset-progress = Reset progress
reset-title = Reset progress?
reset-detail = Every question of this episode becomes new again. Scores stay.
reset-shared = { $count ->
    [one] Every question of this episode becomes new again. Another episode shares some of them, and they are reset there too: { $titles }. Scores stay.
   *[other] Every question of this episode becomes new again. { $count } other episodes share some of them, and they are reset there too: { $titles }. Scores stay.
}
change-reading = Change how it was read
no-other-reading = No other way of reading this file finds questions in it.
file-not-kept = The file itself isn't kept. Drop it here again to choose another reading.
readings-about = Here is the first question in each reading. Your scores stay, whichever you choose.
now-read-as = Now read as { $format }
encoding = Encoding
first-question-reads = The first question reads: { $prompt }
cannot-read-that-way = It can't be read that way, so it stays as it was.
read-again = { $count ->
    [one] It was read again, and has { $count } question.
   *[other] It was read again, and has { $count } questions.
}

## In play

game-not-saved = This game can't be saved in this browser's storage, so it won't resume after a reload.
game-given-up = This game was discarded or started over in another tab. You can play on here, but it won't resume after a reload.
episode-changed = The episode has changed since this game began. This game still has the old questions.
question-of = Question { $number } of { $total }
practice-to-go = Practice: { $left } of { $total } to go
progress = Progress
score = Score: { $points }
seconds-left = { $count } s
answers = Answers
# These three are read aloud before an option's text.
option-is-answer = Answer:
option-was-chosen = Chosen:
option-is-chosen = chosen:
right = Right!
wrong = Wrong
answer = Answer
the-answer-is = The answer is: { $answer }
time-ran-out = Time ran out.
comes-back = This one will come back soon.
read-aloud = Read aloud
streak = { $count } in a row!

## Kinds of question

check = Check
how-several = Tick all that are right.
options-missed = Missed: { $options }
options-extra = Extra: { $options }
your-answer = Your answer
give-up = Give up
right-spelling = It is spelled: { $answer }
# $margin is how far off a number may be.
answer-within = { $answer } (give or take { $margin })
i-was-right = I was right
they-were-right = They were right
how-flashcard = Think of the answer, then see if you had it.
show-answer = Show answer
i-knew-it = I knew it
i-did-not = I didn't
they-had-it = They had it
they-did-not = They didn't
how-order = Choose them in order.
# $place is a rank, here and in was-put: 2nd.
item-placed = { $item } is { $place }.
was-put = put { $place }
right-order = The right order
how-match = Give each its partner.
choose-partner = Choose…
not-this = not { $answer }
right-pairs = The right pairs

## Pictures and sound

picture-undescribed = A picture for this question
sound-clip = A sound for this question
# Names an option that has no words.
picture-number = picture { $number }
enlarge = Enlarge
enlarge-options = Enlarge the pictures
pictures = { $count ->
    [one] Picture
   *[other] Pictures
}

## Results

last-question = That was the last question!
correct-count = { $count } correct
incorrect-count = { $count } incorrect
new-record = A new record!
perfect-round = A perfect round!
longest-streak = Your best run: { $count } in a row
play-again = Play again
retry-missed = Retry missed
your-answers = Your answers
you-said = You said: { $answer }
answer-was = Answer: { $answer }

## Crorepati. Each stake- is followed by an amount of money, and $prize is one.

prize-ladder = Prize ladder
rung-safe = safe
stake-question = Question { $number } of { $total } for
stake-walking = Walking away pays
stake-wrong = A wrong answer pays
fifty-fifty = 50-50
ask-audience = Ask the audience
poll-caption = Audience poll (simulated)
lock-in = Lock in
locked = Locked…
skip-pause = Press to skip
music-yes = Play music
music-no = No thanks
quit = Quit
quit-title = Walk away?
quit-detail = The game ends here, and you keep { $prize }.
take-money = Take the money
# $named is yes where the player gave a name.
lead-first = { $named ->
    [yes] Welcome, { $name }. We begin at { $prize }.
   *[no] Welcome. We begin at { $prize }.
}
lead-safe = { $named ->
    [yes] { $name }, get this one and { $prize } is safe.
   *[no] Get this one, and { $prize } is safe.
}
lead-last = { $named ->
    [yes] { $name }, this is it: the final question, for { $prize }.
   *[no] This is it: the final question, for { $prize }.
}
climb-makes = { $named ->
    [yes] That makes { $prize }, { $name }.
   *[no] That makes { $prize }.
}
climb-safe = { $named ->
    [yes] Safe level reached, { $name }! { $prize } is yours, whatever happens.
   *[no] Safe level reached! { $prize } is yours, whatever happens.
}
climb-tops = { $named ->
    [yes] { $name }, you have won { $prize }!
   *[no] You have won { $prize }!
}
climb-ends = { $named ->
    [yes] Hard luck, { $name }. The game ends with { $prize }.
   *[no] The game ends with { $prize }.
}
climb-won = You climbed the whole ladder!
climb-lost = Question { $number } ended the climb.
climb-quit = You walked away at question { $number }.
take-home = You take home { $prize }
cheque-pay = Pay
# Stands for the name of a player who gave none.
cheque-bearer = Our contestant
cheque-for-fun = Good for glory only
cheque-described = A cheque for { $prize }, made out to: { $name }
cheque-file-name = Trivia Challenge cheque
save-cheque = Save the cheque
share-cheque = Share the cheque

## Party

scoreboard = Scoreboard
full-screen = Full screen
pass = Pass
reveal = Reveal the answer
call-to-answer = { $team } to answer
call-locked-out = Wrong! { $team } locked out
call-buzz = Buzz in!
call-tick = Tick who had it
call-no-point = No point
call-mark = Mark the papers
call-point = { $points ->
    [one] A point to { $team }
   *[other] { $points } points to { $team }
}
half-points = Half
correct-score = Correct a score
one-less = One less for { $team }
one-more = One more for { $team }
winners = { $count ->
    [1] The winner: { $teams }
   *[other] A tie: { $teams }
}
rank = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}

## A party's rounds, teams and ties

round-number = Round { $number }
round-titled = Round { $number }: { $title }
round-of = Round { $number } of { $total }
round-question-of = Round { $round } · Question { $number } of { $total }
round-facts =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    } · { $points ->
        [one] { $points } point each
       *[other] { $points } points each
    }
swap-papers = Swap your papers
answers-coming = Then come the answers.
hand-in-papers = Hand in the papers
standings-coming = Then come the standings.
how-totals = Type each team's total, out of { $most }. Enter goes to the next.
how-points = Half points count too: 7.5
not-points = Type a whole or a half.
standings = Standings
standings-after = Standings after round { $number }
final-standings = Final standings
show-all-places = Show all
# Read aloud. $place is a rank.
said-place = { $place }: { $teams }, with { $points }
scores-by-round = Scores by round
# $column is "Round 2: Rivers".
cell-of = { $team }, { $column }
column-place = Place
column-team = Team
column-carried = Carried over
column-points = Points
column-total = Total
# Stands for the place of a team that went home.
team-left = Left
scores-file-name = { $title } scores
teams = Teams
new-team = New team
leave = Leave
bring-back = Bring back
team-leaves = Leave: { $team }
team-returns = Bring back: { $team }
break-tie = Break the tie
tie-break = Tie-break
which-tie = Tie
tie-for = For { $place }: { $teams }
nearest-question = Your nearest-number question
nearest-aloud = Or leave this empty, and ask it aloud
nearest-number = The nearest number wins
nearest-wins = { $teams }: write down a number.
ask-nearest = Ask for the nearest number
ask-spare = Ask a spare question
no-spare = No spare question is left. Next time, keep one under Options.
right-number = The right number
not-numbers = Type the right number, and a number or nothing for each team.
standings-kept = These standings are kept until you discard them.
standings-missing = Those standings aren't saved in this browser.
standings-discarded = The standings of “{ $title }” were discarded.
past-parties = Past parties
print = Print
print-night-about = The answer sheets have a page for each round: print a copy for each team. The script has every question and answer.
answer-sheets = Answer sheets
host-script = Host's script
spare-questions = Spare questions

## The big screen

big-screen = Big screen
open-big-screen = Open big screen
big-screen-blocked = The browser blocked the second window as a pop-up. Allow pop-ups for this page, or open it as a tab and drag that to the projector.
big-screen-link = Open it as a tab
big-screen-needs-storage = The big screen follows the saved game, and this game can't be saved in this browser.
big-screen-waits = Waiting for the host
host-only = Only you see this
coming-next = Coming up: { $what }
room-several = More than one may be right.
room-order = Put them in order.
# $marks is what teams write on paper: C, A, B.
as-letters = In letters: { $marks }
room-listen = Listen

## Exam. Each $mark is a percentage.

time-limit = Time limit in minutes
pass-mark = Pass mark in %
exam-length = Number of questions
no-limit = None
previous = Previous
flag = Flag
overview = All questions
question-number = Question { $number }
not-answered = Not answered
state-answered = Answered
state-answered-flagged = Answered, and flagged
state-open-flagged = Not answered, and flagged
time-left = Time left
last-minute = One minute is left.
hand-in = Hand in
hand-in-title = Hand in your paper?
unanswered-count = { $count ->
    [0] You have answered every question.
    [one] { $count } question is unanswered.
   *[other] { $count } questions are unanswered.
}
flagged-count = { $count ->
    [one] { $count } is flagged.
   *[other] { $count } are flagged.
}
hand-in-detail = After this, no answer can be changed.
keep-working = Keep working
hand-in-now = Hand in now
time-is-up = Time is up!
passed-with-mark = Passed. The pass mark is { $mark }%.
failed-with-mark = Not passed. The pass mark is { $mark }%.
by-category = By category
# $time is 4:05.
time-taken = Time taken: { $time }
mark-your-own = { $count ->
    [one] Mark your long answer to finish the score
   *[other] Mark your { $count } long answers to finish the score
}

## Homework, for the pupil. Each $time is a date and a time.

homework = Homework
your-homework = Your homework
homework-missing = That homework isn't saved in this browser. Open its link again.
homework-damaged = The homework in this file is damaged. Ask for it again.
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
pass-mark-is = Pass mark { $mark }%
about-homework = Answer in any order, then hand in. You get a link to send to your teacher, who marks it.
about-clock = The clock runs from Start, even if you close this page.
name-needed = Type your name, so that your teacher knows whose result it is.
handed-in = Handed in
handed-in-by-clock = Time is up, and it was handed in
send-result = One step is left, { $name }: send this link to your teacher.
result-link = Result link
result-long = This link is too long for some chat apps. Send it by email.
earlier-result = Earlier: { $name }, { $time }
sit-again = Sit it again
about-again = Your teacher sees each result that you send, and which attempt it was.
not-begun = Not begun
handed-in-on = Handed in { $time }

## Homework, for the teacher

as-homework = As homework
as-homework-about = The link and the game then open as an exam, and hold no answers. Each pupil sends you a result link, which this browser marks.
new-homework = New homework
homework-same = This is the homework that you set { $time }. A change here makes a new one, as for another class.
homework-not-saved = This browser can't save the homework. Keep the episode's file: results will need it.
homework-public = This episode comes with the site, so pupils can find its answers there.
homework-described = { $count ->
    [one] In question { $numbers }, a picture's description has the answer in it. Pupils get that too, so edit it first.
   *[other] In questions { $numbers }, a picture's description has the answer in it. Pupils get those too, so edit them first.
}
homework-file-name = { $title } homework
homework-you-set = Homework you set
homework-has-results = { $count ->
    [one] Homework from { $time } has { $count } result.
   *[other] Homework from { $time } has { $count } results.
}
class-results = Class results
class-missing = Those results aren't saved in this browser.
class-not-saved = These results can't be saved in this browser's storage. Export them or back up before you leave.
class-episode-gone = The episode has been deleted, so these are marked by its answers as they last were.
class-deleted = The results of “{ $title }” were deleted.
delete-results = Delete the results
result-deleted = The result of { $name } was deleted.
result-count = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
class-average = Average { $number }%
set-on = Set { $time }
no-results-yet = No results yet. Open the links that your pupils send, or paste them here.
results-waiting = Waiting for the episode
results-need = This browser lacks “{ $title }”, so it can't mark yet. Open the quiz file of { $count ->
        [one] { $count } question
       *[other] { $count } questions
    } that the homework was set from, or a backup from the device that set it. The results are kept until then.
results-from = Results from: { $names }
paste-results = Paste results
paste-results-about = One link, or a whole chat that has them
add-results = Add results
results-added = { $count ->
    [one] { $count } result was added.
   *[other] { $count } results were added.
}
results-repeated = { $count ->
    [one] { $count } result was here already, and counts once.
   *[other] { $count } results were here already, and count once.
}
results-of-several = They belong to { $count } homeworks.
result-cut-short = This result link was cut short or damaged on its way, so nothing was added. Ask for it again: it is on the pupil's home screen.
# $lines is a list of line numbers, ten at most.
results-cut-short = { $count ->
    [one] The result link on line { NUMBER($lines, useGrouping: "false") } was cut short or damaged, and was left out. Ask for it again.
   *[other] { $count } result links were cut short or damaged, and were left out. Ask for them again. See lines { NUMBER($lines, useGrouping: "false") }.
}
results-foreign = { $count ->
    [one] One result answers other questions than its homework has, and was left out.
   *[other] { $count } results answer other questions than their homework has, and were left out.
}
no-result-links = This text has no result link.
export-csv = Export CSV
results-file-name = { $title } results
to-episode = Go to the episode
passed = Passed
not-passed = Not passed
to-mark-count = { $count } to mark
# $rank is 2nd.
attempt = { $rank } attempt
by-question = By question
numbered = { $number }. { $prompt }
had-it = { $right } of { $asked } had it
commonest-mistake = Most common wrong answer: { $answer } ({ $count })
skipped-by = { $count } gave no answer
key-corrected = Its answer was corrected after it was set. Everyone is marked by the new one.
question-changed = This question has been changed or removed since it was set. It shows, and is marked, as the pupils saw it.
given-by = × { $count }
more-answers = Show more answers ({ $count })
accept = Accept
reject = Reject
accept-answer = Accept “{ $answer }” for everyone
reject-answer = Reject “{ $answer }” for everyone
undo-mark = Undo the mark for “{ $answer }”
marked-right = Marked right
marked-wrong = Marked wrong
not-marked = Not marked yet

## The columns of a class's results, on the screen and in CSV

column-name = Name
column-score = Score
column-time = Time
column-handed-in = Handed in
column-right = Right
column-out-of = Out of
column-percent = Percent
column-passed = Passed
column-unmarked = To mark
column-attempt = Attempt
column-seconds = Seconds
column-question = Q{ $number }: { $prompt }
column-mark = Q{ $number } mark
yes = Yes
no = No

## The editor

edit-episode = Edit episode
edit-copy = Edit a copy
editor-show = Show
editor-questions = Questions
editor-text = Text
my-episode = My episode
left-out-no-cards = { $count ->
    [one] A question that was left out of the file has no card here. Drop the file again to get one.
   *[other] { $count } questions that were left out of the file have no cards here. Mend them in the file and drop that again.
}
draft-resumed = This is the draft that you left.
draft-outdated = This is the draft that you left. The episode has changed since you began it.
draft-not-saved = There is no room to keep this draft, so a reload could lose it. Copy it from Text to somewhere safe.
draft-moved = Another tab has written in this draft, so yours is now a draft of its own. Both are kept.
discard-draft = Discard draft
discard-title = Discard this draft?
discard-detail = What you changed since the last save will be gone.
keep-it = Keep it
nothing-to-save = There is no finished question to save yet. What you have written is kept as a draft.
saved-with-unfinished = { $count ->
    [one] Saved. The unfinished question is kept for later under Edit, and won't be played until it is finished.
   *[other] Saved. The { $count } unfinished questions are kept for later under Edit, and won't be played until they are finished.
}
# On the episode screen, with the link below.
has-unfinished = { $count ->
    [one] One question is unfinished.
   *[other] { $count } questions are unfinished.
}
finish-unfinished = { $count ->
    [one] Finish it
   *[other] Finish them
}
redo = Redo
undone = Undone.
redone = Redone.

## The editor's cards

form-title = Title
find = Find
only-unfinished = Only unfinished ({ $count })
cards-found = { $count ->
    [0] No question was found.
    [one] { $count } question was found.
   *[other] { $count } questions were found.
}
go-to-page = Go to
card-range = { NUMBER($first, useGrouping: "false") }–{ NUMBER($last, useGrouping: "false") }
add-question = Add a question
card-number = Question { NUMBER($number, useGrouping: "false") }
card-place = Number. Type another to move it there
form-kind = Kind
kind-choice = One right
kind-several = Several right
kind-typed = Typed answer
kind-order = Put in order
kind-match = Match pairs
form-question = Question
form-question-hint = Write the question
rows-undrawn = And { $count } more, which “Text” shows.
rows-choice = Options. Tick the right one
rows-several = Options. Tick all that are right
rows-typed = The answer, and any others that count
rows-order = Items, in their right order
rows-match = Items, each with its partner
form-option = Option { $letter }
form-answer = Answer
form-other-answer = Answer { $number }
form-item = Item { $number }
form-partner = Partner { $number }
form-within = How far off a number may be
form-category = Category
form-explanation = Explanation
# $option is its text, or "Option A" while it has none.
mark-right = { $option } is right
add-option = Add an option
add-answer = Accept another answer
add-item = Add an item
add-pair = Add a pair
# $name is "Option A" or "Item 2", in these four.
remove-row = Remove { $name }
move-row-up = Move { $name } up
move-row-down = Move { $name } down
add-picture-to = Add a picture to { $name }
form-picture = Picture
form-sound = Sound
add-picture = Add a picture
add-sound = Add a sound
remove-picture = Remove the picture
remove-sound = Remove the sound
picture-added = The picture was added.
sound-added = The sound was added.
form-alt = Description
form-alt-hint = For those who can't see or hear it. Don't give the answer away.
clip-missing = “{ $name }” is missing. Drop that file here.
clip-not-added = “{ $name }” couldn't be added. { $why } { $hint }
move-up = Move up
move-down = Move down
insert-below = Insert a question below
duplicate = Duplicate
card-moved = It is now question { $number }.
card-duplicated = The copy is question { $number }.
card-deleted = Question { $number } was deleted. Undo brings it back.
badge-unfinished = Unfinished
lack-prompt = Write the question.
lack-options = Give it two or more different options.
lack-mark = Tick the right option.
lack-marks = Tick the right options.
lack-answer = Give its answer.
lack-margin = Say how far off with a number, such as 0.5.
lack-items = Give it two or more different items.
lack-pairs = Give it two or more pairs with different partners.
lack-partner = Give each item a partner, and each partner an item.
lack-picture = Give each option its words or its picture.
lack-approval = Check that it was read right.
approve-card = It is right as it is

## The editor's text

episode-text = Episode text
episode-text-hint = Type or paste questions here.
text-is-empty = Write a question, and its options on the lines below it. Put a * before the right one, and a blank line before the next question. Any layout that a dropped file may have will do.
text-has-no-cards = No question could be read from the text, so it has no cards yet.
show-the-text = Show the text
text-on-no-card = Some of the text is on no card. It will be dropped if you change a card.
finish-on-cards = { $count ->
    [one] The unfinished question has a card under Questions.
   *[other] The { $count } unfinished questions have cards under Questions.
}
# $code is how a text names the file: ![](flag.png).
clip-for-text = It was added. It shows wherever the text has { $code }.
reading = Reading…
questions-read-as = { $count ->
    [one] { $count } question, read as { $format }
   *[other] { $count } questions, read as { $format }
}
earlier-questions = Earlier questions
later-questions = Later questions
advice-repeat = The question on line { NUMBER($line, useGrouping: "false") } repeats the one on line { NUMBER($first, useGrouping: "false") }.
advice-position = The right answer is nearly always in position { $position }. Players will notice.
advice-no-crorepati = Crorepati needs five questions with four options each, and this has { $count }.
advice-short-crorepati = A full game of Crorepati needs fifteen questions with four options each, and this has { $count }.

## Sharing

share-title = Share “{ $title }”
share-link = By link
packing = Packing…
link = Link
link-impossible = No link could be made: a link holds up to 2 MB. Download the game instead.
link-long = At { $length } characters, this link is too long for some chat apps. Send the downloaded game instead.
copied = Copied.
not-copied = The browser won't copy it. Select it and copy it yourself.
qr-code = QR code
enlarge-code = Enlarge the code
share-game = As a game in one file
share-game-about = It plays from a USB stick or an email attachment, with no network.
download-game = Download game
game-not-downloaded = The game couldn't be downloaded. Check your connection, then try again.
share-file = As a quiz file
share-file-about = These files have the answers in them. JSON loses nothing, and the others say what they can't hold.
as-json = JSON
as-text = Text
as-csv = CSV
as-gift = Moodle GIFT
share-paper = On paper
share-paper-about = A sheet of questions, and its key on a sheet of its own. Version B has the questions and options in another order.
print-questions = Print questions
print-key = Print answer key
paper-key = Answer key
paper-order = Number them in order.
paper-match = Give each the letter of its partner.
paper-sound = (Listen to the sound.)
paper-also = Also accepted: { $answers }
paper-name = Name:
paper-date = Date:
paper-versions = What to print
paper-version-a = Version A
paper-version-b = Version B
paper-both = Both
# $marks is a list of the numbers or letters that belong in a question's boxes.
paper-boxes = From the top: { $marks }

## Only in saved reports. No file gets these any more.

hint-several-right = The game now plays these. Open the file again.
problem-moodle-xml = This is Moodle XML, which couldn't be read when the file was opened.
hint-moodle-xml = The game now reads it. Open the file again.
