description = Partidas, victorias, récords y racha en este servidor
userOption = De quién es el perfil (por defecto: el tuyo)
title = 👤 Perfil
noGames = Aún sin partidas
rankedGames = Puntuables: ganó { FIXED($wins) } de { FIXED($games) }
unrankedGames = No puntuables: ganó { FIXED($wins) } de { FIXED($games) }
rank = **#{ FIXED($rank) }** · { $line }
best = Récord: { $best }
