cpu = CPU { $number }

button =
    .join = 参加
    .start = 開始
    .leave = 退出
    .rematch = 再戦
    .stay = いいえ、続ける
    .standings = 順位
    .higher = ▲ 上位
    .lower = ▼ 下位

lobby =
    .open = まだの人は**参加**できます。{ $start }
    .hostStarts = そろったら { $host } が**開始**を押します。
    .anyoneStarts = 参加者ならだれでも**開始**できます。

andMore = { $names } ほか{ $more }人
queue = ⏳ 空席待ち：{ $count }人
ownPlace = **{ $place }位**/{ $count }
alsoTied = 同順位はほかに{ $count }人。
page = { $page }/{ $pages }ページ

walkover =
    .won = 🏆 ほかの全員が退出し、{ $who } の勝利！
    .tooEarly = 相手が早々に退出したため、ランク対象の勝利にはなりません。{ $who } が失うものはありません。

unrankedWin =
    .late = 途中参加のため、この勝利はランク対象外です。
    .cameBack = 退出後の再参加のため、この勝利はランク対象外です。
    .noRival = 最初から最後まで戦った相手がいないため、ランク対象外です。

refusal =
    .over = このゲームは終了しました。**再戦**でもう一度遊べます。
    .notStarted = まだ始まっていません。**参加**で席に着き、**開始**で始まります。
    .started = このゲームはもう始まっています。
    .tooLate = 進行中のため参加できません。次の回にどうぞ。
    .seated = すでに参加しています。
    .seatedInCrowd = ✅ 参加しました。
    .queued = ⏳ 満席です。あなたは空席待ちの{ $place }番目で、席が空くと自動で参加します。
    .leftQueue = 空席待ちを取り消しました。
    .joinFirst = まだ参加していません。**参加**を押してください。
    .watching = このゲームには参加していません。次の回にどうぞ。
    .hasLeft = このゲームからは退出済みです。次の回にどうぞ。
    .full = 定員{ $capacity }人で満席です。
    .notHost = ホストの { $host } が決めます。しばらくたつと、参加者のだれでも操作できます。
    .rejoinTooSoon = 退出したばかりです。{ $wait }後に再参加できます。
