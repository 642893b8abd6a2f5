description = Spiele, Siege, Rekorde und Serie auf diesem Server
userOption = Wessen Profil (Standard: deins)

title = 👤 Profil
noGames = Noch keine Spiele
rankedGames = Gewertet: { FIXED($wins) } von { FIXED($games) } gewonnen
unrankedGames = Ungewertet: { FIXED($wins) } von { FIXED($games) } gewonnen
rank = **Platz { FIXED($rank) }** · { $line }
best = Rekord: { $best }
