from typing import Final

TITLE: Final = "Scripts"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "transform-interpreter": ("transform:InterpreterPass", "Run a transform script"),
    "transform-preload-library": ("transform:PreloadLibraryPass", "Load transform scripts from other files"),
    "test-transform-dialect-erase-schedule": ("transform:EraseSchedule", "Remove transform scripts from the module"),
}
