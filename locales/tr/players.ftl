title = 🛡️ Oyuncular
button = Oyuncular
summary = { $count ->
        [0] 🛡️ Oyun yasağı olan kimse yok.
       *[other] 🛡️ Oyun yasağı olanlar: **{ $count }**
    }
option = Oyun yasağı vermek ya da skorlarını kaldırmak için doğrudan bir oyuncuya git. ID de olur
invitation = Oyun yasağı vermek ya da skorlarını kaldırmak için birini seç.
about = İki menüde de olmayan biri için /settings komutuna ID gir.
memberMenu = Sunucunun bir üyesi
knownMenu = Eski bir oyuncu (ayrılanlar dahil)
moreButton = Diğer oyuncular

status =
    .free = Oynayabilir.
    .barred = ⛔ Süresiz oyun yasağı var.
    .barredUntil = ⛔ { $time } tarihine kadar oyun yasağı var.
    .removed = Skorları kaldırıldı. Bu, { $time } tarihine kadar geri alınabilir.
barMenu = { $isBarred ->
        [yes] Yasağı kaldır veya değiştir
       *[no] Oyun yasağı ver
    }
choice =
    .barDay = Bir günlük yasak
    .barWeek = Bir haftalık yasak
    .barForGood = Süresiz yasak
    .lift = Yasağı kaldır
removeButton = Skorları kaldır
restoreButton = Skorları geri getir
askRemove = { $player } buradaki tüm sıralamalardan çıkarılsın mı? Geri almak için { $days } günün var, sonra sonuçları silinir.

deed =
    .barDay = { $moderator }, { $player } için bir günlük yasak verdi
    .barWeek = { $moderator }, { $player } için bir haftalık yasak verdi
    .barForGood = { $moderator }, { $player } için süresiz yasak verdi
    .lift = { $moderator }, { $player } için yasağı kaldırdı
    .removeScores = { $moderator }, { $player } adlı oyuncunun skorlarını kaldırdı
    .restoreScores = { $moderator }, { $player } adlı oyuncunun skorlarını geri getirdi

notice =
    .forGood = Bir moderatör bu sunucuda oynamanı yasakladı. `/privacy` yine de çalışır.
    .until = Bir moderatör { $time } tarihine kadar bu sunucuda oynamanı yasakladı. `/privacy` yine de çalışır.
