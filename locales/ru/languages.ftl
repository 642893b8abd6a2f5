ownName = Русский
chosen = **Язык:** { $name }
followed = **Язык:** как в Discord
menu = Язык общих полей
follow = Как в настройках сервера Discord
