//! Spreadsheets, as their cells are shown. Each file format has a reader, and all of them write to one `Grid`.

mod biff;
mod cell;
mod grid;
mod number;
pub mod ods;
mod ods_styles;
pub mod xls;
pub mod xlsx;
mod xlsx_styles;
