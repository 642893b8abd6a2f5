description = Quem joga melhor neste servidor
gameOption = Qual ranking (padrão: geral)
periodOption = Dias e semanas viram à meia-noite do servidor (padrão: sempre; na caçada diária, hoje)
title = 🏆 { $game }, { $period }

period =
    .today = hoje
    .week = esta semana
    .all = desde sempre
    .yesterday = ontem
    .lastWeek = semana passada

periodButton =
    .today = Hoje
    .week = Semana
    .all = Sempre
    .yesterday = Ontem
    .lastWeek = Sem. passada

previous = Anterior
next = Próxima
empty = Ainda não há ninguém neste ranking. { $howToJoin }
notOnIt = **{ $who }** ainda não está neste ranking. { $howToJoin }
order = { $rule }. Em caso de empate, a posição é a mesma.
wasEmpty = Ninguém entrou neste ranking.
wasNotOnIt = **{ $who }** não entrou neste ranking.
ownHeading = Sua posição
ownRank = **{ $who }** está em **{ FIXED($rank) }º** · { $line }
