"""Zips and Word documents, made by hand."""

import io
import zipfile

_MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_DRAWN = "http://schemas.openxmlformats.org/drawingml/2006"
PICTURE = (
    f'<w:r><w:drawing><wp:inline xmlns:wp="{_DRAWN}/wordprocessingDrawing"><a:graphic xmlns:a="{_DRAWN}/main">'
    f'<a:graphicData><pic:pic xmlns:pic="{_DRAWN}/picture"><pic:blipFill><a:blip xmlns:r="{_RELATED}" r:embed="p"/>'
    "</pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue()


def run(words, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def paragraph(*runs, style="Normal"):
    inside = "".join(one if one.startswith("<w:") else run(one) for one in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{inside}</w:p>'


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def document(*blocks, picture=b"", comment="", footnote=""):
    def part(root, inside):
        return f'<w:{root} xmlns:w="{_MAIN}">{inside}</w:{root}>'

    def style(key, name, more=""):
        return f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/>{more}</w:style>'

    styles = [style("H1", "heading 1"), style("H2", "heading 2"), style("Bullet", "List Bullet")]
    styles += [style("Aside", "DM Aside"), style("Unseen", "Unseen", "<w:rPr><w:vanish/></w:rPr>")]
    package = "http://schemas.openxmlformats.org/package/2006"
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{package}/content-types"/>',
            "word/document.xml": part("document", f"<w:body>{''.join(blocks)}</w:body>"),
            "word/styles.xml": part("styles", "".join(styles)),
            "word/comments.xml": part("comments", f'<w:comment w:id="1">{paragraph(comment)}</w:comment>'),
            "word/footnotes.xml": part("footnotes", f'<w:footnote w:id="2">{paragraph(footnote)}</w:footnote>'),
            "word/_rels/document.xml.rels": f'<Relationships xmlns="{package}/relationships">'
            f'<Relationship Id="p" Type="{_RELATED}/image" Target="media/a.jpeg"/></Relationships>',
            "word/media/a.jpeg": picture,
        }
    )
