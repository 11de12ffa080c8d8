"""Articles that are split over several addresses."""

from tests.support.web import prose


def paragraphs(number, story="story"):
    return [prose(f"{story} {number} {n}") for n in range(2)]


def page(body, title="The long story", head=""):
    return (
        f'<html lang="en"><head><title>{title} - The Post</title>{head}'
        '<meta property="og:type" content="article"></head><body><nav><a href="/">Home</a></nav>'
        f"<article><h1>{title}</h1><div>{body}</div></article></body></html>"
    )


def marked_up(texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def pager(addresses, more=""):
    links = " ".join(f'<a href="{url}">{n}</a>' for n, url in enumerate(addresses, 1))
    return f"<div>Pages: {links} {more}</div>"


def numbered(addresses, story="story", head="", more=""):
    """The pages of an article by their URLs, each with links to all."""
    return {
        url: page(marked_up(paragraphs(n, story)) + pager(addresses, more), f"The {story}", head)
        for n, url in enumerate(addresses, 1)
    }


def chained(addresses, story="story"):
    """Likewise, with only `rel` links to the neighbours and the number in the title."""
    found = {}
    for n, url in enumerate(addresses, 1):
        head = "".join(f'<link rel="next" href="{to}">' for to in addresses[n : n + 1])
        head += "".join(f'<link rel="prev" href="{to}">' for to in addresses[: n - 1][-1:])
        title = f"The {story}" + f" - Page {n}" * (n > 1)
        found[url] = page(marked_up(paragraphs(n, story)), title, head)
    return found


def whole(story="story", count=3):
    return "\n".join(text for n in range(1, count + 1) for text in paragraphs(n, story))
