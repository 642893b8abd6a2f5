description = Игры, победы, рекорды и серия на этом сервере
userOption = Чей профиль (по умолчанию ваш)

title = 👤 Профиль
noGames = Игр пока нет
rankedGames = Побед в зачёт: { FIXED($wins) } из { FIXED($games) }
unrankedGames = Побед вне зачёта: { FIXED($wins) } из { FIXED($games) }
rank = **№{ FIXED($rank) }** · { $line }
best = Рекорд: { $best }
