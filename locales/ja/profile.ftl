description = このサーバーでのプレイ数、勝利数、ベスト、連続記録
userOption = だれのプロフィールか（標準：自分）

title = 👤 プロフィール
noGames = まだプレイしていません
rankedGames = ランク戦：{ FIXED($games) }戦{ FIXED($wins) }勝
unrankedGames = ランク対象外：{ FIXED($games) }戦{ FIXED($wins) }勝
rank = **{ FIXED($rank) }位** · { $line }
best = ベスト：{ $best }
