title = すべり台とはしご
pitch = 登ってすべるすごろく。最大100人！

command =
    .chutes = すべり台とはしご：登ってすべるすごろく。6人まで、パーティーなら100人まで
    .start = このチャンネルで参加者を募集する
    .board = 使うボード（標準：クイック）
    .cpus = 参加するCPUの数（標準：0）
    .moves = コマの動かし方（標準：自動）
    .party = 最大100人が「小」か「大」を選んで一斉に回す（標準：オフ）
    .spin = ルーレットを回す。ゲームがなければCPU戦を始める
    .show = ボードを下に呼び出す
    .leave = 席を立つ。ゲーム中は負けになります
    .help = 遊び方
choice =
    .quick = クイック：{ $squares }マス
    .classic = クラシック：{ $squares }マス
    .auto = 自動：1回押すだけ
    .manual = 手動：自分でコマを動かす

noGame = ここに参加できる「すべり台とはしご」はありません。`/chutes start` で募集できます。
noManualParty = パーティーでは全員が一斉に動くため、`moves: manual` は使えません。
badOptions = ボードはクイックかクラシック、動かし方は自動か手動、CPUは0〜{ $most }です。

lobby =
    .goal = はしごを登り、すべり台をよけて、だれより先に**{ $square }**へぴったり止まろう。
    .alone = ひとりで始めると練習になります。
    .party = **パーティー**なら{ $seats }人まで。回し方を選んで一斉に進みます。

turn =
    .spin = { $who } の番！
    .spinToWin = { $who } の番！**{ $needed }**が出れば勝ち。
    .lift = { $who } の出目は**{ $spin }**。今いるマスを押してコマを持とう。
    .place = { $who }、**{ $spin }マス**数えて、止まるマスを押そう。
    .cpu = { $who } が回しています…
    .standIn = { $who } の代わりにCPUが回しています…
    .playsItself = { $when }に自動で進行
    .comeBack = 戻ったら**回す**でいつでも復帰できます。
    .deserted = 全員離席中です。**回す**で復帰できます。
    .stillOpen = ラウンド{ $round }の終わりまで**参加**できます。

spins = { $spins }手
end =
    .won = 🏆 { $who } が{ spins }で勝利！
    .comeback = 📈 勝率**{ $chance }**からの逆転！
    .neverSlipped = 📈 勝率は一度も開始時を下回りませんでした。
    .practice = 🏁 { $who } が{ spins }でゴール。このボードの平均は{ FIXED($mean, digits: 1) }手です。
    .standInWon = { $who } の代打CPUが{ spins }で1着でした。
    .furthestWon = 🏆 残っていた中で一番進んでいた { $who } の勝利です。
    .nobodyStayed = 最後まで残った人がいないため、勝負は無効です。
    .abandoned = 全員が退出しました。
    .expired = だれも戻らず、ゲームは期限切れになりました。
    .neverBegan = 開始前に募集が終了しました。
    .stopped = ゲームは途中で終了しました。勝者はいません。

heading =
    .alone = { $taken }/{ $seats }人
    .lobby = { $taken }/{ $seats }人 · 勝率
    .practice = 練習
    .chances = 勝率
    .standings = 順位
    .log = 直前の動き

seat =
    .square = { $square ->
        [0] スタート
       *[other] { $square }マス目
    }
    .toGo = ゴールまで平均{ FIXED($spins, digits: 1) }手
    .onTurn = 手番
    .away = 離席中
    .left = 退出
    .leftOn = { $square ->
        [0] { $who } はスタート地点で退出
       *[other] { $who } は{ $square }マス目で退出
    }
chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } は時間切れで**{ $spin }**
       *[press] { $who } の出目は**{ $spin }**
    }
steps = { $from ->
        [0] スタート → { $landed }
       *[other] { $from } → { $landed }
    }
move =
    .plain = { spun }：{ steps }
    .ladder = { spun }：{ steps }、🪜 はしごで**{ $to }**へ！
    .chute = { spun }：{ steps }、🛝 すべって**{ $to }**へ
    .tooFar = { spun }：オーバー！ぴったり{ $needed }が必要。{ $from }のまま
news =
    .joined = { $who } が参加
    .left = { $who } が退出
    .away = { $who } は離席中。CPUが代わりにプレイ
    .back = { $who } が復帰

setting =
    .quick = クイック
    .classic = クラシック
    .manual = コマは手動
    .round = ラウンド{ $round }

button =
    .spin = 回す
    .short = 小 1–3
    .long = 大 4–6
    .myPiece = 現在地
    .party = パーティー
    .takeTurns = 順番制
    .startSquare = スタート
    .addCpu = CPU追加
    .removeCpu = CPU削除
    .chooseToken = コマを選ぶ
    .tryParty = パーティーで遊ぶ

token =
    .fox = キツネ
    .turtle = カメ
    .pig = ブタ
    .octopus = タコ
    .bee = ハチ
    .unicorn = ユニコーン
    .rocket = ロケット
    .mushroom = キノコ
    .cactus = サボテン
    .whale = クジラ
    .penguin = ペンギン
    .lion = ライオン
    .doughnut = ドーナツ
    .ball = ボール
    .banana = バナナ
    .koala = コアラ
    .star = スター
    .ladybird = テントウムシ
    .avocado = アボカド
    .zebra = シマウマ
    .jewel = 宝石
    .rainbow = 虹
    .pizza = ピザ
    .hat = 帽子
    .butterfly = チョウ
tokenLetter =
    .fox = F
    .turtle = T
    .pig = P
    .octopus = O
    .bee = B
    .unicorn = U
    .rocket = R
    .mushroom = M
    .cactus = C
    .whale = W
    .penguin = N
    .lion = L
    .doughnut = D
    .ball = S
    .banana = V
    .koala = K
    .star = X
    .ladybird = Y
    .avocado = A
    .zebra = Z
    .jewel = J
    .rainbow = I
    .pizza = Q
    .hat = H
    .butterfly = E

party =
    .title = すべり台パーティー
    .rules =
        1手ごとに**小**（1〜3）か**大**（4〜6）を押そう。
        はしごを狙い、すべり台をよけて、ぴったりゴール！
    .goal = **小**（1〜3）か**大**（4〜6）を選んで一斉に回します。はしごを狙い、すべり台をよけて、**{ $square }**へぴったり止まろう。
    .alone = ひとりで始めるとCPUが{ $cpus }人加わります。
    .legend = 画像のカードは今のマス、「小」の3マス、「大」の3マスの順。▲ははしご、▼はすべり台。
    .marks = ✅は選択済み、⏳は考え中。
    .choose = **{ $round }手目**：小と大のどっち？
    .closing = { $rounds ->
        [1] **最後の1手！**
       *[other] **残り{ $rounds }手！**
    } 小と大のどっち？
    .findCard = 上でコマを探すか、**現在地**を押そう。
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ { $count }人中{ $chosen }人が選択済み
    .deadline = { $when }に一斉移動
    .comeBack = 戻ったら**小**か**大**で復帰できます。
    .deserted = 全員離席中です。**小**か**大**で復帰できます。
    .won = 🏆 { $who } が{ spins }で{ $count ->
        [1] 勝利
       *[other] 同時優勝
    }！
    .wonUnfinished = 🏆 残った中でゴールに一番近い { $who } { $count ->
        [1] の勝利
       *[other] が同時優勝
    }！
    .sharpest = 🎯 { $who } の最善手率は{ PERCENT($share) }！
partyHeading =
    .leaders = { $count }人中の上位
    .chances = 1着の確率（最善手での厳密値）
    .toGo = 平均残り手数（最善手での厳密値）
partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = 残り約{ FIXED($spins, digits: 1) }手
    .idle = 選択なし
    .rule = 「残り」は最善手で進んだときの平均手数です。
partyNews =
    .finished = 🏁 ゴール：{ $tokens }
    .climbed = 🪜 登った：{ $tokens }
    .slid = 🛝 すべった：{ $tokens }
    .spunFor = ⏱️ 時間切れ：{ $tokens }

piece =
    .title = あなたは { $token }（{ seat.square }）
    .short = **小**：{ $squares }
    .long = **大**：{ $squares }
    .chance = 全員が最善手なら、あなたの1着の確率は{ $chance }
    .chosen = ✅ { $round }手目は{ $choice ->
        [short] **小**
       *[long] **大**
    }を選びました。
    .now = 現在の順位：{ $place }
    .unplaced = パーティーは終了しました。
    .finished = 🏁 ゴールしました：{ $place }
    .placed = パーティー終了。あなたの順位：{ $place }
    .sharedWith = 同順位はほかに{ $count }人。
prospect =
    .plain = { $to }
    .ladder = 🪜 { $to }へ
    .chute = 🛝 { $to }へ
    .finish = 🏁 ゴール
    .tooFar = オーバー

drawn =
    .start = 🚩
    .raceTo = 🏁
    .goal = 🏁 { $square }
    .spun = 🎯 { $spin }
    .up = 🔼 { $square }
    .down = 🔽 { $square }
    .tooFar = 🚫
    .finished = 🎉
    .chances = 🏆 %
alt =
    .board = { $squares }マスの「すべり台とはしご」のボード。
    .piece = { $token }：{ seat.square }。
    .lifted = { $token }：{ seat.square }（持ち上げ中）。
    .chart = 各プレイヤーの勝率の推移グラフ。勝者は{ $token }。
    .line = { $token }は{ PERCENT($lowest) }〜{ PERCENT($highest) }。
    .podium = 着順を示す表彰台。
    .placing = { $place }位：{ $tokens }。
    .spinner = ルーレットの出目は{ $spin }。
textBoard =
    .lifted = { $token }（持ち上げ中）
    .ladders = はしご：{ $list }
    .chutes = すべり台：{ $list }

leaving =
    .askLoss = 退出しますか？負けになります。
    .askFree = 退出しますか？今なら成績に影響しません。
    .askPractice = 退出しますか？練習は成績に影響しません。
    .done = ゲームから退出しました。
    .doneLoss = ゲームから退出しました。負けになります。
    .doneInLobby = 参加を取り消しました。
    .donePractice = 練習を終了しました。

countOn = **{ $from ->
        [0] スタート
       *[other] { $from }
    }**から{ $spin }マス数えて、もう一度どうぞ。
refusal =
    .notYourTurn = まだです。今は { $name } の番です。
    .alreadySpun = 出目は**{ $spin }**です。ボード下の数字ボタンでコマを動かしてください。
    .notYourSquare = そこではありません！コマのある**{ $square ->
        [0] スタート
       *[other] { $square }
    }**を押して持ち上げましょう。
    .countedPast = おしい！{ $pressed }は行きすぎ。{ countOn }
    .countedShort = おしい！{ $pressed }では足りません。{ countOn }
    .tokenTaken = そのコマは使用中です。別のコマをどうぞ。
    .stale = 前の手番のボタンです。`/chutes show` で最新のボードを出せます。
    .spunForYou = 時間切れのため、自動で進めました。
    .tooSoon = 回した直後なので1回と数えました。準備ができたらまたどうぞ。
    .justWon = 今の1手で決着しました！少し待って回すと次が始まります。
    .roundMissed = 時間切れのため自動で回しました。{ $round }手目を選んでください。
    .roundOver = その選択は反映済みです。{ $round }手目を選んでください。
    .partyUnderWay = このパーティーはあと約{ $wait }で終わります。次の回にどうぞ。
    .finished = ゴール済みで順位は確定です。まもなく終了します。
    .chooseFirst = パーティーでは**小**か**大**を押して回します。
    .spinFirst = まず**回す**を押してください。
    .liftFirst = まず今いるマスを押して、コマを持ち上げてください。

ranking =
    .rule = 対人戦の勝利数、次にCPU戦の勝利数の順
    .howToJoin = `/chutes start` で2人以上の対戦を、または `/chutes spin` でCPU戦を最後まで遊ぼう。
    .line = { $games }戦で対人{ $winsOverPeople }勝、対CPU { $winsOverCpus }勝
career =
    .none = まだはしごを登っていません
    .soFar = はしご{ $ladders }回、すべり台{ $chutes }回

helpHeading =
    .commands = コマンド
    .party = パーティー
    .boards = ボード
    .manual = 自分でコマを動かす
    .chances = パーセント表示
    .away = 離席したら
    .ranking = ランキング
help =
    .rules = ルーレットを回し、出た数（1〜6）だけ進みます。はしごの下に止まれば上へ、すべり台の上に止まれば下へ。最後のマスに最初に**ぴったり**止まった人の勝ちで、オーバーしたらその番は動けません。同じマスに何人でも止まれます。6が出てももう一度は回せません。
    .commands =
        `/chutes start` 人とCPUを合わせて{ $seats }人まで募集します。
        `/chutes spin` ルーレットを回します。ゲームがなければCPU戦が始まり、ラウンド{ $round }まではほかの人も参加できます。
        `/chutes show` ボードを下に呼び出します。
        `/chutes leave` 席を立ちます。
    .board = `{ $id }`：{ $squares }マス、ひとりなら約{ spins }
    .party =
        `party: True` なら最大{ $seats }人が一斉に回します。1手ごとに{ $wait }以内に**小**（1〜3）か**大**（4〜6）を押しましょう。押さないと通常の1〜6で回ります。**現在地**か `/chutes spin` で、自分のコマをこっそり確認できます。
        最初のゴールから{ $rounds }手で終了。同時のゴールは同順位で、ゴールできなかった人は残り手数で順位が決まります。
        確率は、全員が最善手（平均手数が最少になる選択）を選んだ場合の厳密値です。クラシックでは最善手で平均{ FIXED($best, digits: 2) }手、通常のルーレットでは{ FIXED($plain, digits: 2) }手です。
    .manual = `moves: manual` では、回したあと今いるマスを押してコマを持ち、止まるマスを押します。
    .chances = 全員の位置と手番から計算した、各プレイヤーの正確な勝率です。終了時には推移がグラフになります。
    .away = { $timeout }たつと自動で進みます。{ $misses }回続くと、次にボタンを押すまでCPUが代打を務めます。代打が1着なら、ほかの中で一番進んでいる人の勝ちです。
    .ranking = 対人戦の勝利数、次にCPU戦の勝利数で決まります。一度回したあとの退出や、終了時の離席は負けです。{ spins }未満で抜けた相手には、勝ったことになりません。
    .open = 参加者を募集
