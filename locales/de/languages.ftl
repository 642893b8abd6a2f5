ownName = Deutsch
chosen = **Sprache:** { $name }
followed = **Sprache:** wie in Discord
menu = Sprache gemeinsamer Bretter
follow = Wie in Discords Servereinstellungen
