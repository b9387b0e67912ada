//! What a file was read as.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Unknown,
    Blocks,
    Starred,
    Json,
    Yaml,
    Labelled,
    Gift,
    OpenTriviaQa,
    Table,
    // These name the source, whichever reader found the questions in it.
    Workbook,
    OldWorkbook,
    OpenDocumentSheet,
    Word,
    Pdf,
}

impl Format {
    /// For programs, and for people.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Unknown => ("unknown", "text"),
            Self::Blocks => ("blocks", "blocks of lines"),
            Self::Starred => ("starred", "starred text"),
            Self::Json => ("json", "JSON"),
            Self::Yaml => ("yaml", "YAML"),
            Self::Labelled => ("labelled", "labelled text"),
            Self::Gift => ("gift", "Moodle GIFT"),
            Self::OpenTriviaQa => ("opentriviaqa", "OpenTriviaQA"),
            Self::Table => ("table", "a table"),
            Self::Workbook => ("xlsx", "an Excel workbook"),
            Self::OldWorkbook => ("xls", "an Excel 97 workbook"),
            Self::OpenDocumentSheet => ("ods", "an OpenDocument spreadsheet"),
            Self::Word => ("docx", "a Word document"),
            Self::Pdf => ("pdf", "a PDF"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn description(self) -> &'static str {
        self.names().1
    }

    /// Whether it has styles, which its plain text would lose.
    pub fn is_styled(self) -> bool {
        matches!(self, Self::Workbook | Self::OldWorkbook | Self::OpenDocumentSheet | Self::Word | Self::Pdf)
    }
}
