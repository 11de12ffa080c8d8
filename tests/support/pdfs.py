"""Real PDFs, set by ReportLab."""

from io import BytesIO
from xml.sax.saxutils import escape

import pypdfium2
from reportlab.lib.pagesizes import A5
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageBreak, PageTemplate, Paragraph

from tests.support.web import Reply

NEW_PAGE = "\f"
_WIDTH, _HEIGHT = A5
_BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=10, leading=12, spaceAfter=6)
_HEADINGS = [
    ParagraphStyle(str(level), fontName="Helvetica-Bold", fontSize=size, leading=size + 8)
    for level, size in enumerate((20, 16, 13))
]


def book(*paragraphs, head=None, columns=1, outline=False, **options):
    """A paragraph that starts with "#", "##" or "###" is a heading. Pages are numbered."""

    def furnish(canvas, _):
        canvas.setFont("Times-Italic", 9)
        canvas.drawString(40, _HEIGHT - 30, head or "")
        canvas.drawCentredString(_WIDTH / 2, 25, str(canvas.getPageNumber()))

    class Template(BaseDocTemplate):
        def afterFlowable(self, flowable):  # noqa: N802
            if outline and getattr(flowable, "style", None) in _HEADINGS:
                self.canv.bookmarkPage(key := str(id(flowable)))
                self.canv.addOutlineEntry(flowable.getPlainText(), key, int(flowable.style.name))

    width = (_WIDTH - 80) / columns
    frames = [Frame(40 + n * width, 45, width, _HEIGHT - 95) for n in range(columns)]
    template = Template(file := BytesIO(), pagesize=A5, invariant=True, **options)
    template.addPageTemplates(PageTemplate(frames=frames, onPage=furnish))
    template.build([PageBreak() if text == NEW_PAGE else _paragraph(text) for text in paragraphs])
    return file.getvalue()


def _paragraph(text):
    level = len(text) - len(text.lstrip("#"))
    return Paragraph(escape(text.lstrip("# ")), _HEADINGS[level - 1] if level else _BODY)


def drawn(*pages, bookmarks=()):
    """A page is a list of (x, distance from the top, text), each perhaps with a size and a font."""
    canvas = Canvas(file := BytesIO(), pagesize=A5, invariant=True)
    for number, page in enumerate(pages):
        for x, y, text, *style in page:
            size, font = (*style, *(10, "Times-Roman")[len(style) :])
            canvas.setFont(font, size)
            canvas.drawString(x, _HEIGHT - y, text)
        for title in bookmarks[number : number + 1]:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(title, str(number))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def scanned(pdf):
    """The same pages as pictures."""
    canvas = Canvas(file := BytesIO(), pagesize=A5, invariant=True)
    with pypdfium2.PdfDocument(pdf) as source:
        for page in source:
            picture = page.render(scale=3, grayscale=True).to_pil()
            canvas.drawImage(ImageReader(picture), 0, 0, _WIDTH, _HEIGHT)
            canvas.showPage()
    canvas.save()
    return file.getvalue()


def served(pdf):
    return Reply(pdf, content_type="application/pdf")
