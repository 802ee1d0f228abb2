local seed, money, price, bikes = 9, 5, 0.35, 0
for day = 1, tonumber(arg[1]) do
  seed = (seed * 75 + 74) % 65537
  local heat = 10 + seed % 25
  local cups = math.floor(heat * 2.3 - price * 40 + 0.013)
  if cups > 45 then price = price + 0.05
  elseif cups < 15 and price > 0.22 then price = price - 0.05 end
  money = money + cups * price - cups * 0.12 - 1.5
  if day % 7 == 0 then money = math.floor(money * 101.3 + 0.5001) / 100 end
  if money > 249.995 then money = money - 249.99; bikes = bikes + 1 end
end
print(bikes)
