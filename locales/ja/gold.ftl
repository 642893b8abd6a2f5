title = 妖精の金貨つぼ
teamTitle = 妖精の金貨つぼ：チーム宝探し
pitch = 妖精が隠した金貨を探知機で探そう。
difficulty =
    .easy = かんたん
    .medium = ふつう
    .classic = クラシック
kind =
    .replay = リプレイ
    .ranked = ランク対象
    .unranked = ランク対象外
button =
    .guess = 予想
    .history = 履歴
    .review = 振り返り
    .close = 閉じる
    .easier = { $difficulty }で挑戦
    .playAgain = もう一度
    .start = 宝探しを始める
    .replay = これに挑戦
tries = { $tries }回

hunter = { $kind ->
        [team] だれでも予想できます。
       *[solo] **{ $who }** が捜索中。
    }
story =
    .playing = 妖精が金貨を隠しました。x・y・zは0〜{ $most }のどこか。{ hunter }
    .noClock = ⏳ **残り{ $left }秒**（{ tries }）。時間は予想したときだけ減ります。
    .timeLeft = ⏳ **残り{ $left }秒**（{ tries }）
    .lastGuess = 直前に予想した人：**{ $who }**
    .won = 🎉 **おめでとう！** **{ $who }** が **{ $room }** で金貨を発見！タイムは**{ $used }秒**、残り**{ $left }秒**。
    .lost = 💨 **ドロン！金貨は消えてしまった！** { $kind ->
        [team] チームで**{ $used }秒**探しましたが、
       *[solo] **{ $who }** は**{ $used }秒**探しましたが、
    }正解は **{ $room }** でした。
    .quit = 🏳️ { $kind ->
        [team] チームは{ $used }秒でギブアップ。
       *[solo] **{ $who }** は{ $used }秒でギブアップ。
    }正解は **{ $room }** でした。
    .expired = 💤 { $kind ->
        [team] チームが戻らないまま、妖精は去りました。
       *[solo] **{ $who }** が戻らないまま、妖精は去りました。
    }正解は **{ $room }** でした。
    .stopped = 🛑 この宝探しは途中で終了し、記録には残りません。正解は **{ $room }** でした。
gameId = ゲームID `{ $id }`：友達も `/gold start id:` で挑戦できます
signal = { FIXED($signal, digits: 1) }
distance = 約**{ $away }部屋**先
reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ 近づいた · { distance }
    .colder = 📡 **{ signal }** ▼ 離れた · { distance }
    .same = 📡 **{ signal }** = 同じ · { distance }
guessIn = 🧭 範囲：**{ $ranges }**
choose =
    .first = 👉 下の4部屋から1つ押そう。金貨までの距離がわかるので、次はその距離に近い部屋を選びます。
    .later = 👉 金貨は一番近い予想★から**{ $away }**の距離。★から約{ $away }の部屋はどれ？
    .alsoFrom = もう1つの手がかり：予想 #{ $number } から金貨までは{ $away }。
distancesKey = 予想から金貨と各部屋までの距離です。
par =
    .goal = ⛳ 目標は{ tries }。
    .under = ⛳ **{ tries }**：目標より{ $by }回少ない！
    .level = ⛳ **{ tries }**：目標どおり！
    .over = ⛳ **{ tries }**：目標の{ $par }回より{ $by }回多め。
column =
    .signal = 反応
    .away = 距離
    .rooms = 部屋
    .gain = 除外
remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = 💰
    .outside = ✗
history =
    .title = 📜 履歴
    .key = ▲ 前回より近い · ▼ 遠い · ★ 一番近い
noGuess = まだ予想がありません。

review =
    .title = 🔍 振り返り
    .key = 全{ NUMBER($rooms) }部屋のうち、予想ごとに残った部屋の数（**部屋**）と除外できた割合（**除外**）です。
    .outside = ✗ は範囲外で、当たるはずのなかった予想です。
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = 一番効いたのは{ $number }回目。残りの部屋の{ PERCENT($gain) }を除外しました。
    .perfect = 反応の正確な値にはもっと情報があります。完璧に解けば3回、まれに4回で見つかります。
    .offers = 一番近い候補（✓）を選べたのは**{ $count }回中{ $hits }回**。外した回は → が正解です。

form =
    .first = 金貨はどこ？
    .later = 一番近い予想：{ $room }（約{ $away }部屋先）
    .x = x（横）：{ $range }
    .y = y（奥）：{ $range }
    .z = z（高さ）：{ $range }
    .allThree = x、または3つの数をスペース区切りで

drawn =
    .ready = 📡
    .first = 📡
    .warmer = 🔥
    .colder = 🧊
    .same = ±0
    .found = 💰
    .timeLeft = ⏳ { $left }
alt =
    .building = { $size }×{ $size }×{ $size }部屋の建物と探知機。
    .guess = { $tries }回中{ $number }回目の予想は { $room }、反応は{ signal }。
    .gold = 金貨は { $room } にありました。
    .offers = 一番近い予想から金貨までは{ $away }、候補の部屋までは { $distances }。
    .second = 二番目に近い予想から金貨までは{ $away }、候補の部屋までは { $distances }。

noHunt = ここで進行中の宝探しはありません。`/gold start` で始められます。
dailyElsewhere = ここに宝探しはありません。`/gold daily` でデイリー宝探しを呼び出せます。
notPlayed =
    .repeat = その予想で宝探しは終了済みです。次は `/gold start` でどうぞ。
    .tooLate = チーム宝探しは今終わりました。次は `/gold start` でどうぞ。
    .unclear = 直前の宝探しは終了済みで、予想は無効です。もう一方は `/gold show` へ。
refusal =
    .notYours = これは **{ $who }** の宝探しです。自分の分は `/gold start` でどうぞ。
    .othersTurn = 自分の分の予想は使い切りました。残りは仲間のために取ってあります。仲間が予想しなければ、あと{ $wait }で続けられます。
    .teamStillOn = まだ探している人がいるため、ギブアップできるのはこのチーム宝探しを始めた人だけです。
    .notInTeam = ギブアップできるのは、チーム宝探しを始めた人か予想した人だけです。
    .over = その宝探しは終了しました。次は `/gold start` でどうぞ。
    .notOver = 宝探しが終わるまでお待ちください。
    .notWhole = 「{ $typed }」は整数ではありません。**{ $axis }**は0〜{ $most }です。回数は減りません。
    .outside = 「{ $typed }」は建物の外です。**{ $axis }**は0〜{ $most }です。回数は減りません。
    .notThree = 「{ $typed }」は3つの数ではありません（例：`10 20 30`）。回数は減りません。
    .conflict = 「{ $typed }」が食い違っています。xに3つ入れるなら、yとzは空欄にしてください。
    .alreadyTried = **{ $room }** は{ $number }回目に予想済みです。範囲内の別の部屋をどうぞ。
    .unknownId = ゲームIDが違います。終了したボードの英数字8文字をコピーしてください。
    .idOfOtherDifficulty = そのIDの難易度は**{ $difficulty }**です。`difficulty` なしで指定してください。

ask =
    .switchTitle = 別の宝探しに切り替えますか？
    .switchFree = **{ $difficulty }**の宝探しが進行中です。まだ予想していないので、成績には影響しません。
    .switchForfeit = **{ $difficulty }**の宝探しが進行中です（残り{ tries }）。切り替えると負けになります。
    .switchTeam = **{ $difficulty }**のチーム宝探しが進行中です（残り{ tries }）。切り替えると全員ギブアップになります。
    .switch = 切り替える
    .quitTitle = ギブアップしますか？
    .quitOwn = 上のほうに、あなたの**{ $difficulty }**の宝探しがあります（残り{ tries }）。
    .quitElsewhere = 別のチャンネルに、あなたの**{ $difficulty }**の非公開の宝探しがあります（残り{ tries }）。
    .quitTeam = チーム宝探しは残り{ tries }です。全員分が終了します。
    .stay = いいえ、続ける
    .switched = 切り替えました。新しい宝探しは下にあります。
    .gaveUp = ギブアップしました。
    .gone = その宝探しはすでに終了しています。

ranking =
    .rule = 勝利数が多い順、次に1勝あたりの予想が少ない順
    .howToJoin = `/gold start` でクラシックの宝探しをひとりで終えると載ります。
    .noWin = { FIXED($hunts) }戦でまだ勝利なし
    .onlyWin = **1勝**（予想{ tries }）
    .wins = **{ FIXED($wins) }勝**（平均{ FIXED($mean, digits: 1) }回）
career =
    .next = 次の宝探し：{ $list }
    .triesOn = { $difficulty }は{ tries }

help =
    .title = 💰 「妖精の金貨つぼ」の遊び方
    .aim = 妖精レプラコーンの金貨は、建物のどこか1部屋（x, y, z）にあります。最初の持ち時間は200秒で、予想1回につき10秒減ります。実際の時間は関係ないので、じっくり考えてOK。
    .detector = 外れると探知機が `1000 × (1 − 距離 / (100√3))` を示します。直線距離が近いほど1000に近づきます。小さい建物では、100の代わりにその大きさを使います。
    .ranges = 金貨のありうる場所は、3つの範囲でボードに表示されます。予想どうしの近さを比べて絞るので、2回目から狭まります。
    .nextTime = 勝つと次の予想回数が1回減り、負けると1回増えます（4〜40回）。
    .commandsHeading = コマンド
    .commands =
        `/gold start` 宝探しを始めます。`difficulty` で難易度、`id` でリプレイ、`team` でチャンネルのみんなと回数を共有。
        `/gold guess x y z` か**予想**ボタンで部屋を調べます。
        `/gold daily` 1日1回の非公開の宝探しです。
        `/gold show` ボードを下に呼び出します。
        `/gold quit` ギブアップします。予想したあとなら負けになり、回数も増えません。24時間放置した場合も同じです。
    .tipHeading = 4つの候補
    .tip = 2回目からは、4つのうち1つがこれまでのどの予想よりもずっと金貨に近い部屋です。画像の中心が一番近い予想★で、金貨はそれを囲む輪の上のどこかにあります。点線の輪は2番目に近い予想のものです。2つの輪が交わる所に近い部屋ほど有望です。

command =
    .gold = 妖精の金貨つぼ：探知機で妖精の金貨を探そう
    .start = 宝探しを始める
    .difficulty = 建物の大きさ（標準：クラシック）
    .difficultyChoice = { $difficulty }（0〜{ $most }）
    .id = リプレイするゲームID
    .team = チャンネルのみんなと予想回数を共有する
    .guess = 部屋を予想する。宝探しがなければ新しく始めます
    .axis = 部屋の{ $axis }座標。クラシックでは0〜99
    .daily = 今日の宝探しを非公開で遊ぶ
    .show = 自分のボードを下に呼び出す
    .quit = 宝探しをギブアップする
    .help = 遊び方
