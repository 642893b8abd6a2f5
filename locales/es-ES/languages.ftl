ownName = Español
chosen = **Idioma:** { $name }
followed = **Idioma:** el de Discord
menu = Idioma de los tableros compartidos
follow = El de los ajustes del servidor en Discord
