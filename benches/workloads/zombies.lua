local xs, ys, playerX, playerY, caught = {}, {}, 100, 100, 0
for z = 1, 10 do xs[z] = z * 61; ys[z] = 0 end
for frame = 1, tonumber(arg[1]) do
  local side = frame // 100 % 4
  if side == 0 then playerX = playerX + 3
  elseif side == 1 then playerY = playerY + 3
  elseif side == 2 then playerX = playerX - 3
  else playerY = playerY - 3 end
  for z = 1, 10 do
    local dx, dy = playerX - xs[z], playerY - ys[z]
    local distance = math.sqrt(dx * dx + dy * dy)
    if distance < 20.01 then
      caught = caught + 1
      xs[z], ys[z] = z * 61, 0
    else
      xs[z] = xs[z] + dx / distance * 1.8
      ys[z] = ys[z] + dy / distance * 1.8
    end
  end
end
print(caught)
