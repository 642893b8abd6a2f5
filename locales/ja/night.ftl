title = ゲーム大会
pitch = みんなで連戦、目指せ表彰台！
formula = 各ラウンドで1点、さらに自分より下位の1人につき1点。

command =
    .night = ゲーム大会：チャンネルのみんなで数ゲームを連戦
    .start = このチャンネルでゲーム大会を開く
    .rounds = 遊ぶゲームの数（標準：{ $rounds }）
    .teams = 参加者を分けるチームの数（標準：チームなし）
    .show = 大会やラウンドのボードを下に呼び出す
    .leave = 大会から抜ける。得点は残ります
    .skip = このラウンドをスキップ（ホストかモデレーター）
    .end = 大会を途中で終了（ホストかモデレーター）
    .schedule = 日時を決めて大会を予約（「サーバー管理」か「イベントの管理」の権限が必要）
    .day = 例：金曜日、明日、2031-03-14
    .time = サーバーのタイムゾーンでの時刻。例：20:00、8pm
    .weekly = 毎週くり返す（標準：オフ）
    .channel = 開催するチャンネル（標準：このチャンネル）
    .public = サーバー全体に知らせる（標準：全員がチャンネルを見られる場合のみ）
    .list = 大会の予定を見る。モデレーターは中止もできます
    .help = ゲーム大会の遊び方

button =
    .scores = 得点
    .play = プレイ
    .host = 管理
    .again = もう一度

lobby =
    .pitch = 次のゲームから**全{ $rounds }ラウンド**、全員同時に遊びます：
    .teams = **{ $teams }チーム**に自動で分かれます。
    .heading = 参加者 { $count }/{ $most }人
    .startsAt = **参加**を押そう。{ $time }（{ $at }）に自動で始まります。

team =
    .suns = 太陽チーム
    .moons = 月チーム
    .bolts = 雷チーム
    .waves = 波チーム
findTeam = 自分のチームは「得点」で確認できます。

line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = 参加者{ $count }人。自分と全員の順位は**得点**で確認できます。
playing = 準備OK：{ $names }
away = 💤 **参加**を押すまでお休み：{ $names }
skipped = ラウンド{ $round }はスキップされました。
unscored = ラウンド{ $round }は中止されたため、得点はありません。
forfeited = プレイ中にホスト権限を使ったため最下位：{ $names }
newHost = ホストが { $host } に代わりました。
inHeats = 組に分かれて遊びます。始まったら**プレイ**を押そう。得点は全体の人数に換算します。
next = ラウンド{ $round }/{ $rounds }：{ $game }
startsIn = 自動で開始：{ $at }
waitsForSwitch = ラウンド{ $round }/{ $rounds }で遊べるゲームがありません。モデレーターが `/settings` でオンにできます。

roundOn = 下でラウンド{ $round }/{ $rounds }の**{ $game }**が進行中。**プレイ**でボードを呼び出せます。
roundDone = ラウンド{ $round }/{ $rounds }の**{ $game }**が終了。集計中です。
endsAfterRound = 大会はこのラウンドで終了します。
openPad = 👉 **プレイ**で専用コントローラーを開こう。
heat =
    .open = 第{ $heat }組：進行中
    .ledBy = 第{ $heat }組：**{ $name }** が首位 { $has }/{ $needs }
    .tied = 第{ $heat }組：同点首位 { $has }/{ $needs }
    .won = 第{ $heat }組：🏁 **{ $name }** の勝利
    .over = 第{ $heat }組：終了
joinsAt = ラウンド{ $round }から参加：{ $names }
joinFor = 「参加」を押すとラウンド{ $round }から遊べます。
full = 満席です。「参加」を押すと空席を待てます。

late =
    .invited = このラウンドには参加していません。**参加**を押すとラウンド{ $round }から遊べます。
    .seated = ラウンド{ $round }から自動で参加します。
    .lastRound = これが最終ラウンドです。表彰台の下の**もう一度**で次の大会を開けます。

champion = { $count ->
        [1] { $names } が優勝！
       *[other] { $names } が同時優勝！
    }
teamChampion = { $count ->
        [1] { $teams }が優勝！
       *[other] { $teams }が同時優勝！
    }
teamPoints = 各ラウンドで、遊んだメンバーの平均点がチームに入ります。
bestPlayers = 個人成績：
onPodium = **{ $names }** · { $points }点
calledOff = 順位のついた人がいないまま、大会は終了しました。
tooFewCame = 2人以上集まらなかったため、中止になりました。
cutShort = 途中終了：全{ $rounds }ラウンド中{ $played }ラウンドをプレイ。
unranked =
    .stopped = 途中で中止されたため、ランク対象外です。
    .allForfeited = 全員が最下位になったため、優勝者はなく、ランク対象外です。
    .alone = 2人以上が同じラウンドを終えた大会がランキングの対象です。
    .tooShort = 半分以上のラウンドが未プレイのため、ランク対象外です。

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = ラウンドごとの順位
alt =
    .podium = 紙吹雪の舞う表彰台と、ラウンドごとの全員の順位グラフ。
    .teams = 紙吹雪の舞う表彰台と、各チームの得点の棒グラフ（{ $bars }）。
    .line = { $place }位、{ $points }点。ラウンドごとの順位：{ $places }。

own =
    .round = { $game }：{ $place }位、{ $beaten }人に勝ち、+{ $points }
    .satOut = { $game }：不参加
    .none = この大会ではまだ得点がありません。
    .notIn = 次のラウンドには入っていません。遊ぶには**参加**を押してください。
    .heatsOn = 🎉 得点は全組が終わると発表されます：
    .place = 🎉 この大会の成績：{ $place }、{ $points }点
    .team = あなたは **{ $team }**
    .teamPlaced = あなたは **{ $team }**（{ $place }）
    .heat = { $game }：組で{ $place }位、+{ $points }

leaving =
    .ask = 大会から抜けますか？得点は残ります。
    .askLast = 最後の1人なので、抜けると大会が終わります。退出しますか？
    .askQueued = 空席待ちを取り消しますか？
    .done = 大会から抜けました。得点は残ります。
    .doneInRound = このラウンドのあと抜けます。全員が退出しない限り、最後まで遊べます。
    .wayBack = **参加**で戻れます。
    .roundUnpaid = 途中で抜けたラウンドは無得点になります。
    .sitsOut = 大会の**参加**を押さない限り、残りのラウンドもお休みになります。
    .doneInLobby = 大会のロビーから退出しました。
    .doneLast = 退出したため、大会は終了しました。

hosting =
    .menu = プレイヤーの除外、ラウンドのスキップ、大会の終了ができます。どれも実行前に確認します。
    .removeMenu = この大会から除外する人
    .cancel = やめる
    .skip = スキップ
    .end = 大会を終了
    .askSkip = ラウンド{ $round }を全員分スキップしますか？得点は入りません。
    .askEnd = 大会を終了しますか？終わったラウンドまでの結果で順位を出します。
    .askRemove = **{ $name }** をこの大会から除外しますか？得点は残り、このラウンドは最後まで遊べますが、再参加はできません。
    .askReplace = ここではメンバーの大会が進行中です。終了して、新しく開きますか？
    .costsPlace = ⚠️ あなたはプレイ中なので、実行すると最下位になります。プレイしていないモデレーターならペナルティはありません。
    .removed = この大会から除外しました。
    .replaced = 前の大会を終了し、新しい大会を開きました。
    .nothingToSkip = 進行中や開始前のラウンドはありません。
    .ended = 大会は終了しました。
    .notYours = この操作ができるのは、ホストの { $host } かモデレーターだけです。
    .moderatorsOnly = この操作には**サーバー管理**か**イベントの管理**の権限が必要です。

noNight = このチャンネルで開催中の大会はありません。`/night start` で開けます。
badRounds = ラウンド数は1〜{ $most }です。
badTeams = チーム数は{ $least }〜{ $most }、またはチームなしです。
refusal =
    .noGames = 大会用のゲームがすべてオフです。モデレーターが `/settings` で変更できます。
    .roundOver = そのラウンドは終了済みのため、スキップしませんでした。
    .hasFinisher = すでにゴールした人がいるため、このラウンドは最後まで続けます。まもなく終了します。
    .removed = あなたはこの大会から除外されました。次の大会には参加できます。
    .notHere = その人はこの大会に参加していません。
    .startsByItself = この大会は、ボードに表示された時刻に自動で始まります。
    .over = その大会は終了しました。**もう一度**で次を開けます。
    .tooLate = 最終ラウンドが始まっています。表彰台の下の**もう一度**で次の大会を開けます。

ranking =
    .rule = 優勝回数、次に表彰台の回数の順
    .howToJoin = `/night start` でだれかと遊ぼう。
    .line = { $nights }大会で優勝{ $wins }回 · 表彰台{ $podiums }回

helpHeading =
    .points = 得点
    .seats = 途中参加と退出
    .teams = チーム戦と大会の予約
    .host = ホスト
help =
    .course = 最大{ $seats }人、**参加**を1回押すだけ。全員同時に遊ぶゲームが{ $rounds }ラウンド続きます（`rounds` で1〜{ $most }に変更可）。カウントダウン中にルールが表示され、自動で席に着きます。
    .ranking = 最多得点の人が優勝です。2人以上が同じラウンドを最後まで遊び、過半数のラウンドを終えた大会は `/leaderboard` に反映されます。
    .seats = **参加**を押すと次のラウンドから入れます（満員なら空席待ち）。`/night leave` で抜けても得点は残ります。ラウンドを最後まで遊ばないと、**参加**を押すまでお休みになります。`/night show` でボードを呼び出せます。
    .teams = `teams` を指定すると、参加者を均等なチームに分けます。各ラウンドで、メンバーの平均点がチームに入ります。`/night schedule` で大会を予約し、`/night list` で予定を確認できます。
    .host = 大会を開いた人とモデレーターは、**管理**、`/night skip`、`/night end` を使えます。プレイヤーが自分に有利になりうる場面で使うと、最下位になります。
    .open = 大会を開く
