import sys

from game.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # autoplay's workers are the packaged executable again
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
