### Turkish. Players are "sen", a team is "siz". No slot takes a suffix: a noun after it carries the case.
### Games: Altın Küpü (Pot O' Gold), Günlük av (daily hunt), Altın yarışı (gold race), Kaydıraklar ve Merdivenler
### (Chutes and Ladders), Dehşeeet Zindanı (Dungeon of Dooom), Oyun gecesi (game night).
### board tahta · table masa · seat yer · turn sıra · round tur · host kurucu · leaderboard sıralama · ranked dereceli
### practice antrenman · streak seri · recap özet · podium kürsü · ping etiketlemek · thread alt başlık · hunt av
### try hak, deneme · guess tahmin · room oda · range aralık · leprechaun cüce · spin çevirme · chute kaydırak
### square kare · piece, token piyon · raid akın · raider akıncı · exit çıkış · coin sikke · map harita
### heat grup · queue bekleme listesi · schedule planlamak · sign up kaydolmak · bar oyun yasağı
### An ordinal that opens a line or bold text takes a no-break space, or Discord would make a list of it.
### Buttons: Katıl (Join), Başlat (Start), Ayrıl (Leave), Rövanş (Rematch).

someone = Biri
nameless = İsimsiz

seconds = { $count } saniye
minutes = { $count } dakika
hours = { $count } saat

gameOver = O oyun bitti. Yenisini `/help` içindeki düğmeyle başlatabilirsin.
forcedPrivate = Discord burada yanıtlarımı yalnızca sana gösteriyor, kimse katılamaz. **Harici Uygulamaları Kullan** izni gerekir. `/gold start` yine çalışır.
needsBot = Bunun için Goldhall botunun sunucuda olması gerekir.
inviteToChange = Bu sunucunun ayarlarını değiştirmek için bir moderatörün Goldhall botunu yeniden davet etmesi gerekir.
lockedThread = Bu alt başlık kilitli olduğu için buraya yazamıyorum. Kilidini açtır ya da başka bir yerde oyna.
gameOff = { $game } bu sunucuda kapalı. Bir moderatör `/settings` ile açabilir.
tooManyOwn = { $limit } açık oyunla sınırdasın. Birini bitir ya da birine { $wait } dokunma.
tooManyHere = Sunucu { $limit } oyun sınırında. Bekle ya da bir moderatör `/settings` ile oyun bitirsin.
wrongChannel = Bu sunucuda oyunlar şurada oynanır: { $channels }.
channelsGone =
    .member = Oyun kanalı silinmiş. Bir moderatörden `/settings` ile yenisini seçmesini iste.
    .moderator = Oyun kanalı silinmiş. `/settings` içindeki **Kanallar** bölümünden yenisini seç.
alreadyOn =
    { $game } burada zaten oynanıyor: { $link }
    `{ $command }` tahtayı aşağı getirir.
heldFor = Oyuncular ortada yok. { $wait } içinde dönen olmazsa burada yeni oyun açabilirsin.
freeToStart = Oyuncular bir süredir yok, burada yeni oyun açabilirsin.
notSoFast = Biraz yavaş: bu sayılmadı.
unknownCommand = Bu komutu bilmiyorum. `/help` yazmayı dene.
unknownControl = Bu düğme artık çalışmıyor. Oyunları `/help` ile görebilirsin.
nothingToSee = Orada görülecek bir şey yok.
moderatorsOnly = `/{ $command }` için **Sunucuyu Yönet** izni gerekir.
seeBelow = Tamam: aşağıya bak.

yes = Evet

roundTitle = { $round }. tur · { $game }
heatTitle = { $round }. tur · { $heat }. grup
paused = ⏸️ **Duraklatıldı.** Bir oyuncu düğmeye basınca devam eder.
firstPlace = 👑 **{ $name }** sıralamada zirveye çıktı!
firstPlaceToday = 👑 **{ $name }** günün zirvesine çıktı!
personalBest = 🏅 **{ $name }** kendi rekorunu kırdı: { $best }.
boardMoved = Bu tahta taşındı: { $link }
justShown = Tahta az önce aşağı getirildi: { $link }
alreadyPosted = Bu zaten paylaşıldı: { $link }
cutShort = Devamı için bana burada Bağlantı Yerleştir izni ver.
yourTurn = { $player }, { $game } oyununda sıra sende.
idlePing = Oyun gecesinin bu turunda sen de varsın. Hemen oyna, yoksa kenara alınırsın.

sorry =
    .storage = Üzgünüm, şu an kayıt yapamıyorum, bu sayılmadı. Oyunun güvende: birazdan yine dene.
    .discord = Üzgünüm, Discord az önce bir isteğimi kabul etmedi. Biraz sonra yine dene.
    .shutOut = Buraya yazamıyorum. Kanalı Görüntüle, Mesaj Gönder ve Bağlantı Yerleştir izinleri gerekli; alt başlık da açık olmalı.
    .bug = Üzgünüm, bende bir şeyler ters gitti. Her oyunun `show` komutu tahtasını geri getirir.

share =
    .elsewhere = Sonuçlar şurada paylaşılır: { $channels }. `{ $command }` tahtanı oraya getirir.
    .inDoubt = Bu zaten paylaşılmış olabilir, o yüzden yeniden paylaşılmadı: { $link }
