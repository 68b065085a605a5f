package wordlist

import "strings"

// A fileType is something other than a word list, and the text by which it is known.
type fileType struct {
	sign                string
	kind                Kind
	name                string
	description, remedy string
}

func (t fileType) refusal() error {
	return refuse(Fact{Kind: t.kind, Name: t.name},
		"this is %s, which cannot be read as a word list: %s", t.description, t.remedy)
}

const (
	saveAsCSV    = "save it as CSV, or copy the column of words and paste it"
	saveAsText   = "copy the words and paste them, or save them as plain text"
	saveAsEither = "save it as CSV or plain text"
	saveAsUTF8   = "save it as UTF-8"
	exportAsCSV  = "export the words as CSV"
	getRawFile   = "download the raw file, or copy the words and paste them"
	unpackIt     = "unpack it and use the list inside (only gzip is read as it is)"

	zipSignature = "PK\x03\x04"
)

// These start with their signs.
var signatures = []fileType{
	{"%PDF-", RefusedDocument, "PDF", "a PDF", saveAsText},
	{"{\\rtf", RefusedDocument, "RTF", "a rich-text (RTF) document", saveAsText},
	{"\xd0\xcf\x11\xe0\xa1\xb1", RefusedSpreadsheet, "Excel, Word",
		"an Excel spreadsheet or Word document (.xls, .doc)", saveAsEither},
	{zipSignature, RefusedArchive, "ZIP", "a ZIP archive", unpackIt},
	{"PK\x05\x06", RefusedArchive, "ZIP", "a ZIP archive", unpackIt},
	{"7z\xbc\xaf", RefusedArchive, "7-Zip", "a 7-Zip archive", unpackIt},
	{"Rar!\x1a", RefusedArchive, "RAR", "a RAR archive", unpackIt},
	{"\xfd7zXZ", RefusedArchive, "xz", "an xz archive", unpackIt},
	{"\x28\xb5\x2f\xfd", RefusedArchive, "Zstandard", "a Zstandard archive", unpackIt},
	{"BZh91AY", RefusedArchive, "bzip2", "a bzip2 archive", unpackIt},
	{"\x89PNG", RefusedBinary, "PNG", "a PNG picture", saveAsText},
	{"\xff\xd8\xff", RefusedBinary, "JPEG", "a JPEG picture", saveAsText},
	{"GIF89a", RefusedBinary, "GIF", "a GIF picture", saveAsText},
	{"SQLite format 3\x00", RefusedSpreadsheet, "SQLite", "an SQLite database", exportAsCSV},
	{"PAR1\x15", RefusedSpreadsheet, "Parquet", "a Parquet table", exportAsCSV},
	{"\xff\xfe\x00\x00", RefusedEncoding, "UTF-32", "UTF-32 text", saveAsUTF8},
	{"\x00\x00\xfe\xff", RefusedEncoding, "UTF-32", "UTF-32 text", saveAsUTF8},
}

// These are ZIP archives, with their signs among the names inside.
var officeFiles = []fileType{
	{"xl/work", RefusedSpreadsheet, "Excel", "an Excel spreadsheet", saveAsCSV},
	{"opendocument.spreadsheet", RefusedSpreadsheet, "OpenDocument", "an OpenDocument spreadsheet", saveAsCSV},
	{".iwa", RefusedSpreadsheet, "Numbers, Pages",
		"a Numbers spreadsheet or Pages document", "export it as CSV or plain text"},
	{"word/document", RefusedDocument, "Word", "a Word document", saveAsText},
	{"opendocument.text", RefusedDocument, "OpenDocument", "an OpenDocument text", saveAsText},
	{"[Content_Types].xml", RefusedSpreadsheet, "Office", "an Office spreadsheet or document", saveAsEither},
}

// These start with their signs once they are decoded.
var markedUp = []fileType{
	{"<!doctype html", RefusedDocument, "HTML", "a web page", getRawFile},
	{"<html", RefusedDocument, "HTML", "a web page", getRawFile},
	{"<?xml", RefusedDocument, "XML", "an XML document", saveAsText},
}

var tarArchive = fileType{"ustar", RefusedArchive, "tar", "a tar archive", unpackIt}

func refuseBySignature(start string) error {
	for _, t := range officeFiles {
		if strings.HasPrefix(start, zipSignature) && strings.Contains(start, t.sign) {
			return t.refusal()
		}
	}
	for _, t := range signatures {
		if strings.HasPrefix(start, t.sign) {
			return t.refusal()
		}
	}
	if len(start) >= 512 && strings.HasPrefix(start[257:], tarArchive.sign) && start[99] == 0 {
		return tarArchive.refusal()
	}
	return nil
}

// refuseText looks at the decoded start for what is no list, though it has no signature.
func (d *decoder) refuseText(start string) error {
	options := d.rd.options
	opening := strings.ToLower(strings.TrimSpace(start[:min(len(start), 256)]))
	for _, t := range markedUp {
		if options.Format == "" && strings.HasPrefix(opening, t.sign) {
			return t.refusal()
		}
	}
	controls := 0
	for i := range len(start) {
		if c := start[i]; c < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", rune(c)) {
			controls++
		}
	}
	switch {
	case controls < 2 || controls*50 < len(start):
		return nil
	case options.Encoding != "":
		return refuse(Fact{Kind: RefusedEncoding, Name: options.Encoding},
			"this is not text in the encoding %s: choose another, or save it as UTF-8", options.Encoding)
	}
	return refuse(Fact{Kind: RefusedBinary, Text: d.evidence},
		"this is a binary file, which cannot be read as a word list: "+saveAsText)
}
