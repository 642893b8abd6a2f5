ownName = Português do Brasil
chosen = **Idioma:** { $name }
followed = **Idioma:** o do Discord
menu = Idioma dos tabuleiros compartilhados
follow = O das configurações do servidor no Discord
