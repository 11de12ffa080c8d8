"""The queries of stored pages, PDFs and candidates."""
