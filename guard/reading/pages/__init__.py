"""Laid-out pages: PDF objects, OCR, and lines rejoined into paragraphs."""
