description = Partidas, vitórias, recordes e sequência neste servidor
userOption = De quem é o perfil (padrão: o seu)
title = 👤 Perfil
noGames = Nenhuma partida ainda
rankedGames = Ranqueadas: venceu { FIXED($wins) } de { FIXED($games) }
unrankedGames = Não ranqueadas: venceu { FIXED($wins) } de { FIXED($games) }
rank = **{ FIXED($rank) }º** · { $line }
best = Recorde: { $best }
