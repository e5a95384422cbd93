"""Where the codes are in text that has been through chats, mail and word processors.

Each search takes time in proportion to the text. `game.opening.find_codes` joins them.
"""
