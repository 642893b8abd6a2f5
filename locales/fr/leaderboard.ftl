description = Qui joue le mieux sur ce serveur
gameOption = Quel classement (par défaut : général)
periodOption = Le jour change à minuit, heure du serveur (par défaut : tout ; chasse du jour : aujourd’hui)
title = 🏆 { $game }, { $period }

period =
    .today = aujourd’hui
    .week = cette semaine
    .all = depuis le début
    .yesterday = hier
    .lastWeek = la semaine dernière

periodButton =
    .today = Jour
    .week = Semaine
    .all = Tout
    .yesterday = Hier
    .lastWeek = Sem. passée

previous = Précédent
next = Suivant
empty = Ce classement est encore vide. { $howToJoin }
notOnIt = **{ $who }** n’est pas encore dans ce classement. { $howToJoin }
order = { $rule }. À score égal, même rang.
wasEmpty = Ce classement était vide.
wasNotOnIt = **{ $who }** n’était pas dans ce classement.
ownHeading = Ton rang
ownRank = **{ $who }** est **n° { FIXED($rank) }** · { $line }
