from tests.classroom.marking.pretend import pretend  # noqa: F401
