### Every sentence that Trivia Challenge shows, in English. The syntax is Fluent's: https://projectfluent.org
###
### A number is grouped as the language does it: 1,200. NUMBER($line, useGrouping: "false") leaves it whole, and
### NUMBER($place, type: "ordinal") selects by rank. Attributes, other functions and a term's arguments aren't supported.

## Lists

# Stands between the items of any variable that is a list.
list-separator = { ", " }
