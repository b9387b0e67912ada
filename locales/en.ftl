### Every sentence that Trivia Challenge shows, in English. The syntax is Fluent's: https://projectfluent.org
###
### A number is grouped as the language does it: 1,200. NUMBER($line, useGrouping: "false") leaves it whole, and
### NUMBER($place, type: "ordinal") selects by rank. Attributes, other functions and a term's arguments aren't supported.

## Lists

# Stands between the items of any variable that is a list.
list-separator = { ", " }

## Modes, scores and teams

mode-classic = Classic
mode-crorepati = Crorepati
mode-practice = Practice
mode-party = Party
# $length is the number of questions.
score-out-of = { $points } of { $length }
# A team that was given no name.
team-unnamed = Team { $number }

## Why a game can't start, a lifeline can't be used, or a link can't be opened

deal-no-category = Choose at least one category.
deal-too-few-for-crorepati = Crorepati needs at least five questions with four options each.
deal-too-few-for-turns = To take turns, there has to be at least one question for each team.
lifeline-used = Already used
lifeline-last-question = Not on the last question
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
format-opentriviaqa = OpenTriviaQA
format-table = a table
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
problem-moodle-xml = This is Moodle XML, which can't be read.
hint-moodle-xml = In Moodle's question bank choose Export, then GIFT format.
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
problem-archive = This is an archive, which can't be read.
hint-archive = Unpack it, and open the quiz inside.

## Why one question is left out

problem-no-prompt = This question has no text.
problem-empty-option = One of this question's options is empty.
problem-few-options = This question has fewer than two different options.
problem-many-options = This question has more than 10 options.
problem-no-such-option = This question's answer is none of its options.
problem-open = This is an open question.
problem-ordering = This is an ordering question.
problem-matching = This is a matching question.
problem-essay = This is an essay question.
problem-cloze = This is a Cloze question.
problem-no-answer = No right answer is marked for “{ $prompt }”.
hint-no-answer = Put a * before the right option, or give the answer.
problem-no-options = “{ $prompt }” has no options.
hint-give-options = The game plays multiple choice and true or false. Give it options, with one of them right.
problem-no-match = The answer “{ $answer }” matches none of the options.
hint-no-match = Write the right option's number, its letter or its exact text.
problem-several-right = This question has several right answers.
hint-several-right = The game plays questions with one right answer. Keep one, or split the question.
problem-pictures = This question's options are pictures.
hint-pictures = The game shows no pictures. Put each option in words.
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
hint-needs-picture = The game shows no pictures. Describe it in words, or remove the question.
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
problem-item-type = An item of the type “{ $name }” has no right answer, and was skipped.
hint-item-type = The game has no slides or polls, so these can go.
problem-mode = The mode “{ $name }” is unknown, and was ignored.
hint-mode = The modes are classic, crorepati, practice and party.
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

## Notes on a file that was written

# $lost is a list of the written-lost- messages.
written-loss = This format can't hold { $lost }. JSON loses nothing.
written-lost-questions = these questions so that all of them read back
written-lost-title = the title
written-lost-mode = the mode
written-lost-ladder = the ladder
written-lost-shuffle = that the options are to be shuffled
written-lost-difficulties = difficulties
written-lost-prizes = prizes
written-lost-words = the exact text of some questions, the first being number { NUMBER($number, useGrouping: "false") }
written-misread = This is labelled text, not the eight-line layout, because some of the text would be read differently there.
written-options = This is labelled text, not the eight-line layout, because question { NUMBER($number, useGrouping: "false") } has { $count } options.
written-line-break = This is labelled text, not the eight-line layout, because question { NUMBER($number, useGrouping: "false") } has a line break in it.
