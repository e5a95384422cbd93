from game.ui.views.hedge.view import HedgeView

VIEW = HedgeView
