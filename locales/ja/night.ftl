title = ゲーム大会
pitch = みんなで連戦、目指せ表彰台！
formula = 各ラウンドで1点、さらに自分より下位の1人につき1点。

command =
    .night = ゲーム大会：チャンネルのみんなで数ゲームを連戦
    .start = このチャンネルでゲーム大会を開く
    .rounds = 遊ぶゲームの数（標準：{ $rounds }）
    .show = 大会やラウンドのボードを下に呼び出す
    .leave = 大会から抜ける。得点は残ります
    .skip = このラウンドをスキップ（ホストかモデレーター）
    .end = 大会を途中で終了（ホストかモデレーター）
    .help = ゲーム大会の遊び方

button =
    .scores = 得点
    .play = プレイ
    .host = 管理
    .again = もう一度

lobby =
    .pitch = 次のゲームから**全{ $rounds }ラウンド**、全員同時に遊びます：
    .heading = 参加者 { $count }/{ $most }人
    .hostStarts = **参加**を押そう。そろったら { $host } が**開始**を押します。
    .anyoneStarts = **参加**を押して、そろったら**開始**を押そう。
busy = ⚠️ ここで進行中のため、終わるまで大会から外します：{ $games }

andMore = { $names } ほか{ $more }人
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
playing = 準備OK：{ $names }
away = 💤 **参加**を押すまでお休み：{ $names }
skipped = ラウンド{ $round }はスキップされました。
next = ラウンド{ $round }/{ $rounds }：{ $game }
startsIn = 休憩{ $wait }：{ $at }に自動で開始
waitsForGame = ラウンド{ $round }/{ $rounds }は、どれかのゲームが終わると始まります。モデレーターは `/settings` で終了できます。
waitsForSwitch = ラウンド{ $round }/{ $rounds }で遊べるゲームがありません。モデレーターが `/settings` でオンにできます。

roundOn = 下でラウンド{ $round }/{ $rounds }の**{ $game }**が進行中。**プレイ**でボードを呼び出せます。
roundDone = ラウンド{ $round }/{ $rounds }の**{ $game }**が終了。集計中です。
joinsAt = ラウンド{ $round }から参加：{ $names }
joinFor = 「参加」を押すとラウンド{ $round }から遊べます。

late =
    .invited = このラウンドは開始済みです。**参加**を押すとラウンド{ $round }から遊べます。
    .seated = ラウンド{ $round }から自動で参加します。
    .full = 大会は満員です。だれかが抜けると空きが出ます。
    .lastRound = これが最終ラウンドです。表彰台の下の**もう一度**で次の大会を開けます。

champion = { $count ->
        [1] { $names } が優勝！
       *[other] { $names } が同時優勝！
    }
runnerUp = **{ $names }** · { $points }点
calledOff = 1ラウンドも遊ばずに大会は終了しました。
unranked =
    .stopped = モデレーターが中止したため、ランク対象外です。
    .alone = 2人以上で遊んだ大会がランキングの対象です。
    .tooShort = 半分以上のラウンドが未プレイのため、ランク対象外です。

drawn =
    .number = { $number }
    .chart = ラウンドごとの順位
alt =
    .podium = 紙吹雪の舞う表彰台と、ラウンドごとの全員の順位グラフ。
    .line = { $place }位、{ $points }点。ラウンドごとの順位：{ $places }。

own =
    .round = { $game }：{ $place }位、+{ $points }
    .satOut = { $game }：不参加
    .none = この大会ではまだ得点がありません。

leaving =
    .ask = 大会から抜けますか？得点は残り、また参加できます。
    .askLast = 最後の1人なので、抜けると大会が終わります。退出しますか？
    .done = 大会から抜けました。得点は残り、**参加**で戻れます。
    .doneInRound = このラウンドは最後まで遊べて、そのあと抜けます。**参加**で戻れます。
    .doneInLobby = 大会のロビーから退出しました。
    .doneLast = 退出したため、大会は終了しました。

hosting =
    .menu = ラウンドのスキップや大会の終了ができます。どちらも実行前に確認します。
    .cancel = やめる
    .skip = スキップ
    .end = 大会を終了
    .askSkip = ラウンド{ $round }を全員分スキップしますか？得点は入りません。
    .askEnd = 大会を終了しますか？終わったラウンドまでの結果で表彰します。
    .nothingToSkip = 進行中や開始前のラウンドはありません。
    .ended = 大会は終了しました。
    .notYours = スキップや終了ができるのは、ホストの { $host } かモデレーターだけです。

noNight = このチャンネルで開催中の大会はありません。`/night start` で開けます。
badRounds = ラウンド数は1〜{ $most }です。
refusal =
    .noGames = 大会用のゲームがすべてオフです。モデレーターが `/settings` で変更できます。
    .roundOver = そのラウンドは終了済みのため、スキップしませんでした。
    .over = その大会は終了しました。**もう一度**で次を開けます。
    .tooLate = 最終ラウンドが始まっています。表彰台の下の**もう一度**で次の大会を開けます。

ranking =
    .rule = 優勝回数、次に表彰台の回数の順
    .howToJoin = `/night start` でだれかと遊ぼう。
    .line = { $nights }大会で優勝{ $wins }回 · 表彰台{ $podiums }回

helpHeading =
    .points = 得点
    .seats = 途中参加と退出
    .host = ホスト
help =
    .course = 最大{ $seats }人、**参加**を1回押すだけ。全員同時に遊ぶゲームが{ $rounds }ラウンド続きます（`rounds` で1〜{ $most }に変更可）。カウントダウン中にルールが表示され、自動で席に着きます。
    .ranking = 最多得点の人が優勝です。2人以上が遊び、過半数のラウンドを終えた大会は `/leaderboard` に反映されます。
    .seats = **参加**を押すと次のラウンドから入れます。`/night leave` で抜けても得点は残ります。ラウンドを最後まで遊ばないと、**参加**を押すまでお休みになります。`/night show` でボードを呼び出せます。
    .host = 大会を開いた人とモデレーターは、**管理**、`/night skip`、`/night end` を使えます。
    .open = 大会を開く
