local aliens, bullets, march, score = {}, {}, 2, 0
local remaining
local function newWave()
  remaining = 24
  for a = 1, 24 do aliens[a] = {x = 60 + (a - 1) % 8 * 50, y = 40 + (a - 1) // 8 * 40, alive = true} end
end
newWave()
for b = 1, 5 do bullets[b] = {x = b * 90, y = b * 80} end
for frame = 1, tonumber(arg[1]) do
  if frame % 60 == 0 then march = -march end
  for a = 1, 24 do aliens[a].x = aliens[a].x + march end
  for b = 1, 5 do
    bullets[b].y = bullets[b].y - 8
    if bullets[b].y < 0 then bullets[b].x = (frame * 37 + b * 101) % 560; bullets[b].y = 400 end
    for a = 1, 24 do
      if aliens[a].alive and math.abs(aliens[a].x - bullets[b].x) < 16 and math.abs(aliens[a].y - bullets[b].y) < 12 then
        aliens[a].alive = false
        score = score + 10
        remaining = remaining - 1
      end
    end
  end
  if remaining < 8 then newWave() end
end
print(score)
