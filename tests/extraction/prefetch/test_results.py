from kyas.documents import Link
from kyas.extraction.prefetch.results import REMEMBERED, LinkPacker, LinkUnpacker


def links(numbers):
    return [Link(f"http://a.test/{number}", f"Page {number}") for number in numbers]


def test_a_link_is_sent_once():
    packer, unpacker = LinkPacker(), LinkUnpacker()
    unpacker.unpack(packer.pack(links([1, 2, 3])))

    packed = packer.pack(links([3, 4, 1]))

    assert packed.new == links([4])
    assert unpacker.unpack(packed) == links([3, 4, 1])


def test_packer_and_unpacker_clear_their_links_together():
    packer, unpacker = LinkPacker(), LinkUnpacker()
    pages = [links(range(start, start + 2000)) for start in range(0, 3 * REMEMBERED, 1500)]

    packed = [packer.pack(page) for page in pages]

    assert [unpacker.unpack(each) for each in packed] == pages
    assert max(each.known for each in packed) <= REMEMBERED
