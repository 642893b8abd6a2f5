### The choice of a server's language, in /settings.

# This catalogue's language, as its speakers write it.
ownName = English
chosen = **Language:** { $name }
followed = **Language:** as in Discord
menu = Language of shared boards
follow = As in Discord's server settings
