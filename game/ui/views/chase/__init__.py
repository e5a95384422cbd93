from game.ui.views.chase.view import ChaseView

VIEW = ChaseView
