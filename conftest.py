import pytest

from pubdice_site.language import messages


@pytest.fixture(autouse=True)
def english_again():
    """The language in use is the whole process's, as it is the whole page's."""
    yield
    messages.use(messages.English())
