description = Bu sunucudaki oyunlar, galibiyetler, rekorlar ve seri
userOption = Kimin profili (varsayılan: seninki)

title = 👤 Profil
noGames = Henüz oyun yok
rankedGames = Dereceli: { FIXED($games) } oyunda { FIXED($wins) } galibiyet
unrankedGames = Derecesiz: { FIXED($games) } oyunda { FIXED($wins) } galibiyet
rank = **{ FIXED($rank) }.{ "\u00A0" }sıra** · { $line }
best = Rekor: { $best }
