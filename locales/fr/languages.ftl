ownName = Français
chosen = **Langue :** { $name }
followed = **Langue :** celle de Discord
menu = Langue des plateaux partagés
follow = Celle des paramètres du serveur Discord
