title = Kaydıraklar ve Merdivenler
pitch = Çevir, tırman, kay! 100 kişiye kadar.

command =
    .chutes = Kaydıraklar ve Merdivenler: altı kişiye kadar ya da 100 kişilik partide çevir, tırman, kay
    .start = Bu kanalda bir masa aç
    .board = Hangi tahta (varsayılan: hızlı)
    .cpus = Kaç CPU oynasın (varsayılan: 0)
    .moves = Piyonları kim ilerletsin (varsayılan: otomatik)
    .party = 100 kişiye kadar herkes Kısa ya da Uzun seçip aynı anda çevirir (varsayılan: kapalı)
    .spin = Sıranı oyna ya da bir CPU ile hızlı oyun başlat
    .show = Tahtayı yeniden aşağı getir
    .leave = Masadan kalk; oyun sürüyorsa yenilgi sayılır
    .help = Nasıl oynanır
choice =
    .quick = hızlı: { $squares } kare
    .classic = klasik: { $squares } kare
    .auto = otomatik: her hamlede tek dokunuş
    .manual = elle: piyonunu kendin ilerlet

noGame = Bu kanalda katılabileceğin bir Kaydıraklar ve Merdivenler oyunu yok. `/chutes start` masa açar.
noManualParty = Partide tüm piyonlar aynı anda ilerler, bu yüzden `moves: manual` seçilemez.
badOptions = Tahta hızlı ya da klasik, hamleler otomatik ya da elle, CPU sayısı 0–{ $most } olmalı.

lobby =
    .goal = Merdivenleri tırman, kaydıraklardan kaç, tam **{ $square }.** kareye ilk sen ulaş.
    .alone = Tek başına başlarsan antrenman olur.
    .party = **Parti** { $seats } kişiliktir: herkes seçimini yapıp aynı anda çevirir.

turn =
    .spin = { $who }, sıra sende!
    .spinToWin = { $who }, sıra sende! **{ $needed }** gelirse kazanırsın.
    .lift = { $who } çevirdi, **{ $spin }** geldi. Piyonunu kaldırmak için karene bas.
    .place = { $who }, **{ $spin } kare** say ve piyonunun varacağı kareye bas.
    .cpu = { $who } çeviriyor…
    .standIn = { $who } yerine CPU çeviriyor…
    .playsItself = Hamle { $when } kendiliğinden oynanır.
    .comeBack = Döndün mü? **Çevir** ile istediğin an yerini geri al.
    .deserted = Kimse kalmadı. **Çevir** ile yerini geri al.
    .stillOpen = { $round }.{ "\u00A0" }tur bitene dek herkes **Katıl** diyebilir.

spins = { $spins } çevirme
end =
    .won = 🏆 { $who }, { spins } ile kazandı!
    .comeback = 📈 Şansı bir ara **{ $chance }** idi, yine de kazandı!
    .neverSlipped = 📈 Şansı hiç baştakinin altına düşmedi.
    .practice = 🏁 { $who }, { spins } ile bitirdi. Bu tahtanın ortalaması { FIXED($mean, digits: 1) }.
    .standInWon = { $who } yerine oynayan CPU, { spins } ile birinci oldu.
    .furthestWon = 🏆 Galibiyet, oyunda kalanların en öndekine gidiyor: { $who }.
    .nobodyStayed = Yarış iptal: sonuna kadar kalan olmadı.
    .abandoned = Herkes oyundan ayrıldı.
    .expired = Dönen olmadı, oyunun süresi doldu.
    .neverBegan = Bu masa oyun başlamadan kapandı.
    .stopped = Bu oyun erken bitirildi, kazanan yok.

heading =
    .alone = { $taken }/{ $seats } yer dolu
    .lobby = { $taken }/{ $seats } yer dolu · kazanma şansı
    .practice = Antrenman
    .chances = Kazanma şansı
    .standings = Sıralama
    .log = Son hamleler

seat =
    .square = { $square ->
        [0] başlangıçta
       *[other] { $square }. karede
    }
    .toGo = ortalama { FIXED($spins, digits: 1) } çevirme kaldı
    .onTurn = sıra onda
    .away = uzakta
    .left = ayrıldı
    .leftOn = { $square ->
        [0] { $who } başlangıçta ayrıldı
       *[other] { $who }, { $square }. karede ayrıldı
    }
chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } gecikti, **{ $spin }** geldi
       *[press] { $who } çevirdi, **{ $spin }** geldi
    }
steps = { $from ->
        [0] başlangıç → { $landed }
       *[other] { $from } → { $landed }
    }
move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 **{ $to }.** kareye çıktı!
    .chute = { spun }: { steps }, 🛝 **{ $to }.** kareye kaydı
    .tooFar = { spun }: fazla! Tam { $needed } gerek, { $from }. karede kaldı
news =
    .joined = { $who } yarışa katıldı
    .left = { $who } oyundan ayrıldı
    .away = { $who } ortada yok, yerine CPU geçti
    .back = { $who } döndü

setting =
    .quick = Hızlı tahta
    .classic = Klasik tahta
    .manual = Piyonunu kendin ilerlet
    .round = { $round }. tur

button =
    .spin = Çevir
    .short = Kısa 1–3
    .long = Uzun 4–6
    .myPiece = Piyonum
    .party = Parti
    .takeTurns = Sırayla
    .startSquare = Başlangıç
    .addCpu = CPU ekle
    .removeCpu = CPU çıkar
    .chooseToken = Piyonunu seç
    .tryParty = Parti’yi dene

token =
    .fox = Tilki
    .turtle = Kaplumbağa
    .pig = Domuzcuk
    .octopus = Ahtapot
    .bee = Arı
    .unicorn = Tekboynuz
    .rocket = Roket
    .mushroom = Mantar
    .cactus = Kaktüs
    .whale = Balina
    .penguin = Penguen
    .lion = Aslan
    .doughnut = Donut
    .ball = Top
    .banana = Muz
    .koala = Koala
    .star = Yıldız
    .ladybird = Uğur böceği
    .avocado = Avokado
    .zebra = Zebra
    .jewel = Elmas
    .rainbow = Gökkuşağı
    .pizza = Pizza
    .hat = Şapka
    .butterfly = Kelebek
tokenLetter =
    .fox = T
    .turtle = K
    .pig = D
    .octopus = H
    .bee = A
    .unicorn = N
    .rocket = R
    .mushroom = M
    .cactus = C
    .whale = B
    .penguin = P
    .lion = L
    .doughnut = Q
    .ball = O
    .banana = J
    .koala = X
    .star = Y
    .ladybird = U
    .avocado = V
    .zebra = Z
    .jewel = E
    .rainbow = G
    .pizza = I
    .hat = S
    .butterfly = W

party =
    .title = Kaydırak Partisi
    .rules =
        Her çevirmeden önce **Kısa** (1–3) ya da **Uzun** (4–6) seç.
        Merdivenleri tuttur, kaydıraklardan kaç, tam son karede dur.
    .goal = Herkes **Kısa** (1–3) ya da **Uzun** (4–6) seçip aynı anda çevirir. Merdivenleri tuttur, kaydıraklardan kaç, tam **{ $square }.** karede dur.
    .alone = Yalnız başlarsan sana { $cpus } CPU katılır.
    .legend = Resimdeki kartında önce karen, sonra Kısa ve Uzun için üçer kare var: ▲ merdiven, ▼ kaydırak.
    .marks = ✅ seçti, ⏳ henüz seçmedi.
    .choose = **Çevirme { $round }:** Kısa mı, Uzun mu?
    .closing = { $rounds ->
        [1] **Son çevirme!** Kısa mı, Uzun mu?
       *[other] **{ $rounds } çevirme kaldı:** Kısa mı, Uzun mu?
    }
    .findCard = Kendini yukarıda ya da **Piyonum** ile bul.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ { $count } kişiden { $chosen } kişi seçti.
    .deadline = Çark { $when } döner.
    .comeBack = Döndün mü? **Kısa** ya da **Uzun** ile yerini geri al.
    .deserted = Kimse kalmadı. **Kısa** ya da **Uzun** ile yerini geri al.
    .won = 🏆 { $who }, { spins } ile { $count ->
        [one] kazandı
       *[other] birinciliği paylaştı
    }!
    .wonUnfinished = 🏆 { $who }, kalanlar arasında bitişe en yakın olarak { $count ->
        [one] kazandı
       *[other] birinciliği paylaştı
    }.
    .sharpest = 🎯 { $who }, en iyi seçimi yapmada önde: { PERCENT($share) }.
partyHeading =
    .leaders = { $count } kişi içinde öndekiler
    .chances = Kusursuz oyunda birincilik şansı
    .toGo = Kusursuz oyunda kalan ortalama çevirme
partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = ≈{ FIXED($spins, digits: 1) } çevirme kaldı
    .idle = hiç seçmedi
    .rule = Kalan: kusursuz oyunda gereken ortalama çevirme.
partyNews =
    .finished = 🏁 Bitiren: { $tokens }
    .climbed = 🪜 Tırmanan: { $tokens }
    .slid = 🛝 Kayan: { $tokens }
    .spunFor = ⏱️ Otomatik: { $tokens }

piece =
    .title = Piyonun { $token }, { seat.square }
    .short = **Kısa:** { $squares }
    .long = **Uzun:** { $squares }
    .chance = Herkes kusursuz oynarsa birincilik şansın: { $chance }
    .chosen = ✅ { $round }. çevirme için seçimin: **{ $choice ->
        [short] Kısa
       *[long] Uzun
    }**.
    .now = Derecen: { $place }
    .unplaced = Parti bitti.
    .finished = 🏁 Bitirdin. Derecen: { $place }
    .placed = Parti bitti. Derecen: { $place }
    .sharedWith = Bu sırayı seninle paylaşan: { $count }.
prospect =
    .plain = { $to }
    .ladder = 🪜 → { $to }
    .chute = 🛝 → { $to }
    .finish = 🏁 bitiş
    .tooFar = fazla

drawn =
    .start = BAŞLA
    .raceTo = Hedef
    .goal = Hedef { $square }
    .spun = { $spin } geldi
    .up = Yukarı: { $square }!
    .down = Aşağı: { $square }!
    .tooFar = Fazla geldi!
    .finished = Bitti!
    .chances = { heading.chances }
alt =
    .board = { $squares } karelik bir Kaydıraklar ve Merdivenler tahtası.
    .piece = { $token } { seat.square }.
    .lifted = { $token } { seat.square }, havada.
    .chart = Oyun boyunca herkesin kazanma şansını gösteren grafik. Kazanan: { $token }.
    .line = { $token }: { PERCENT($lowest) } ile { PERCENT($highest) } arasında.
    .podium = Bitiriş sırasını gösteren bir kürsü.
    .placing = { $place }. sıra: { $tokens }.
    .spinner = Çarkta { $spin } geldi.
textBoard =
    .lifted = { $token } (havada)
    .ladders = Merdivenler: { $list }
    .chutes = Kaydıraklar: { $list }

leaving =
    .askLoss = Oyundan ayrılıyor musun? Yenilgi sayılır.
    .askFree = Oyundan ayrılıyor musun? Henüz bir kaybın olmaz.
    .askPractice = Oyundan ayrılıyor musun? Antrenman zaten sayılmaz.
    .done = Oyundan ayrıldın.
    .doneLoss = Oyundan ayrıldın. Yenilgi sayıldı.
    .doneInLobby = Masadan kalktın.
    .donePractice = Antrenman bitti.

countOn = { $from ->
        [0] **Başlangıç** karesinden
       *[other] **{ $from }.** kareden
    } { $spin } kare say, yine dene.
refusal =
    .notYourTurn = Sıra henüz sende değil: { $name } oynuyor.
    .alreadySpun = Çevirdin, **{ $spin }** geldi. Piyonunu tahtanın altındaki sayı düğmeleriyle ilerlet.
    .notYourSquare = O değil! Piyonun { $square ->
        [0] **Başlangıç** karesinde
       *[other] **{ $square }.** karede
    }. Kaldırmak için oraya bas.
    .countedPast = Az kaldı! { $pressed } fazla ileride. { countOn }
    .countedShort = Az kaldı! { $pressed } geride kalıyor. { countOn }
    .tokenTaken = O piyon başkasında. Başka birini seç.
    .stale = Bu düğme eski bir hamleden kalma. `/chutes show` güncel tahtayı getirir.
    .spunForYou = Süre dolduğu için hamlen otomatik oynandı.
    .tooSoon = Az önce çevirdin, ikisi tek çevirme sayıldı. Hazır olunca yine çevir.
    .justWon = Az önce çevirdin ve oyun bitti! Yenisi için birazdan yine çevir.
    .roundMissed = Süre doldu, senin yerine çevrildi. Şimdi { $round }. çevirme için seç.
    .roundOver = O seçimin oynandı. Şimdi { $round }. çevirme için seç.
    .partyUnderWay = Bu parti yaklaşık { $wait } sonra biter. Sonrakine katılabilirsin.
    .finished = Bitirdin, derecen güvende. Parti birazdan bitecek.
    .chooseFirst = Partide **Kısa** ya da **Uzun** ile çevirirsin.
    .spinFirst = Önce **Çevir** düğmesine bas.
    .liftFirst = Önce durduğu kareye basarak piyonunu kaldır.

ranking =
    .rule = Önce insanlara, sonra CPU’lara karşı en çok galibiyet
    .howToJoin = En az iki oyunculu bir oyun bitir: `/chutes start` ya da CPU ile yarışmak için `/chutes spin`.
    .line = { $games } oyunda insanlara karşı { $winsOverPeople }, CPU’lara karşı { $winsOverCpus } galibiyet
career =
    .none = Henüz merdiven tırmanmadı
    .soFar = { $ladders } merdiven tırmandı, { $chutes } kaydıraktan kaydı

helpHeading =
    .commands = Komutlar
    .party = Parti
    .boards = Tahtalar
    .manual = Piyonunu kendin ilerletmek
    .chances = Yüzdeler
    .away = Ara verirsen
    .ranking = Sıralama
help =
    .rules = Çarkı çevir, gelen sayı (1–6) kadar ilerle. Merdivenin dibine gelirsen tırmanır, kaydırağın ağzına gelirsen kayarsın. **Tam** son karede duran ilk oyuncu kazanır; fazla gelirse sıran geçer. Bir karede birkaç piyon durabilir, 6 gelince yeniden çevrilmez.
    .commands =
        `/chutes start` insan ya da CPU, en çok { $seats } oyunculuk bir masa açar.
        `/chutes spin` sıranı oynar. Burada oyun yoksa CPU’ya karşı bir oyun başlatır; { $round }. turun sonuna dek başkaları da katılabilir.
        `/chutes show` tahtayı yeniden aşağı getirir.
        `/chutes leave` ile masadan kalkarsın.
    .board = `{ $id }`: { $squares } kare, tek başına yaklaşık { spins }
    .party =
        `party: True` ile { $seats } kişiye kadar herkes aynı anda çevirir. Her çevirmeden önce { $wait } içinde **Kısa** (1–3) ya da **Uzun** (4–6) seç, yoksa 1–6 arası düz çevrilir. **Piyonum** ya da `/chutes spin` piyonunu yalnızca sana gösterir.
        İlk bitirenden sonra diğerleri { $rounds } kez daha çevirir. Aynı anda bitirenler dereceyi paylaşır; bitiremeyenler kalan çevirme sayısına göre sıralanır.
        Olasılıklar kusursuz oyuna göre tam olarak hesaplanır: herkesin ortalamada en az çevirme gerektiren seçimi yaptığı varsayılır. Klasik tahtada bu sayı { FIXED($best, digits: 2) }, düz çevirmeyle ise { FIXED($plain, digits: 2) }.
    .manual = `moves: manual` ile önce çevir, piyonunu kaldırmak için bulunduğun kareye, sonra da varacağı kareye bas.
    .chances = Her biri, piyonların yerine ve sıranın kimde olduğuna göre o oyuncunun tam hesaplanmış kazanma şansıdır. Oyun bitince baştan sona grafiği çizilir.
    .away = { $timeout } sonra sıran kendiliğinden oynanır. Üst üste { $misses } kez olursa sen yeniden basana dek yerine CPU geçer. CPU birinci olursa diğerlerinden en önde olan kazanır.
    .ranking = Önce insanlara, sonra CPU’lara karşı galibiyetler sayılır. Bir kez çevirdikten sonra ayrılmak ya da oyun biterken uzakta olmak yenilgidir. { spins } yapmadan giden biri yenilmiş sayılmaz.
    .open = Masa aç
