description = Oyunlar ve nasıl başlatılacakları
title = Başlatmak için bir oyuna bas
previews = -# Yalnızca düğmeler mi var? Discord’da Ayarlar › Sohbet altında **Yerleştirmeler ve bağlantı önizlemeleri** açık olmalı.
moreButton = Puanlar ve komutlar
switchedOff = Bu sunucuda kapalı.
pointsHeading = 🏆 Genel puan
moreHeading = Komutlar
more = `/watch` oyunu büyük ekranda gösterir. `/leaderboard` ve `/profile` kimin önde olduğunu gösterir, `/remind` günlük av için seni etiketler, `/privacy` nelerin saklandığını gösterir, `/settings` ise moderatör ayarlarını açar. Her oyunun kuralları kendi komutundaki `help` içindedir.

limited =
    .view = ⚠️ Burada **Kanalı Görüntüle** iznim yok, bu yüzden oyunlar son basıştan 15 dakika sonra duraklar. Bir moderatör beni bu kanala ekleyebilir.
    .bot = ⚠️ Bu sunucuda komutlarım var ama botum yok. Bu yüzden oyunlar son basıştan 15 dakika sonra duraklar; duyuru yapamam, kimseyi etiketleyemem. Bir moderatör beni botla birlikte yeniden davet edebilir.
reduced =
    .view = Tam tahta için bana burada Kanalı Görüntüle izni ver.
    .send = Tam tahta için bana burada Mesaj Gönder izni ver.
    .bot = Tam tahta için beni botla birlikte davet et.
    .busy = Yoğunluk yüzünden şimdilik resim yok. Oynamaya devam et.
