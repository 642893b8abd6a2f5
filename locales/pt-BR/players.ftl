title = 🛡️ Pessoas
button = Pessoas
summary = { $count ->
        [0] 🛡️ Nenhuma suspensão dos jogos.
       *[other] 🛡️ Suspensões dos jogos: **{ $count }**
    }
option = Vá direto a uma pessoa, para suspendê-la ou remover seus pontos. Um ID também serve
invitation = Escolha uma pessoa para suspender dos jogos ou remover os pontos dela.
about = Se a pessoa não estiver em nenhum dos menus, informe o ID dela em /settings.
memberMenu = Alguém do servidor
knownMenu = Quem já jogou, mesmo que tenha saído
moreButton = Mais pessoas

status =
    .free = Pode jogar.
    .barred = ⛔ Suspensão permanente dos jogos.
    .barredUntil = ⛔ Suspensão dos jogos até { $time }.
    .removed = Os pontos foram removidos. Dá para desfazer até { $time }.
barMenu = { $isBarred ->
        [yes] Retirar ou mudar a suspensão
       *[no] Suspender dos jogos
    }
choice =
    .barDay = Suspender por um dia
    .barWeek = Suspender por uma semana
    .barForGood = Suspender de vez
    .lift = Retirar a suspensão
removeButton = Remover pontos
restoreButton = Devolver pontos
askRemove = Tirar { $player } de todos os rankings daqui? Você tem { $days } dias para desfazer; depois, os resultados são apagados.

deed =
    .barDay = { $moderator } suspendeu { $player } por um dia
    .barWeek = { $moderator } suspendeu { $player } por uma semana
    .barForGood = { $moderator } suspendeu { $player } de vez
    .lift = { $moderator } retirou a suspensão de { $player }
    .removeScores = { $moderator } removeu os pontos de { $player }
    .restoreScores = { $moderator } devolveu os pontos de { $player }

notice =
    .forGood = A moderação suspendeu você dos jogos neste servidor. `/privacy` continua funcionando.
    .until = A moderação suspendeu você dos jogos neste servidor até { $time }. `/privacy` continua funcionando.
