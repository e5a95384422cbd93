from game.ui.views.mines.view import MinesView

VIEW = MinesView
