import pytest

from kyas.errors import InputError
from kyas.jobs import load_job
from kyas.search.layout import layouts_of

JOB = """\
name: My.Shop
shapes:
  item:
    properties:
      note:
      title:
      text: {document: text}
      maker: {type: entity, entity: organization}
      price: {type: money}
      added: {type: date}
"""


def job_with(tmp_path, tuning=""):
    (tmp_path / "job.yaml").write_text(JOB + tuning)
    return load_job(str(tmp_path))


def test_a_shape_without_tuning_gets_a_default(tmp_path):
    index, layout = layouts_of(job_with(tmp_path))["item"]

    assert (index, layout.searchable) == ("my-shop-item", ("title", "text", "note", "maker"))
    assert (layout.facets, layout.ranking[0].number_field) == (("maker",), "added_number")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("facets: [makr]", "no such property as 'makr'; did you mean 'maker'"),
        ("facets: [maker, maker]", "listed twice"),
        ("ranking: added", r"should be `desc\(field\)` or `asc\(field\)`"),
        ("ranking: [desc(views), desc(aded)]", r"ranking\[1\]: no such property as 'aded'"),
    ],
)
def test_wrong_tuning_is_refused_with_its_line(tmp_path, line, message):
    tuning = f"    search:\n      index: items\n      searchable: title\n      {line}\n"

    with pytest.raises(InputError, match=f"job.yaml:14: .*{message}"):
        job_with(tmp_path, tuning)
