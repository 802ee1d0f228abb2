local seed, deadEnds = 11, 0
local stepX, stepY, choices, cell = {2, -2, 0, 0}, {0, 0, 2, -2}, {}, {}
for x = 1, 31 do cell[x] = {} end
for _ = 1, tonumber(arg[1]) do
  for x = 1, 31 do
    for y = 1, 31 do cell[x][y] = "wall" end
  end
  local x, y = 2, 2
  cell[x][y] = "path"
  local trail = {x, y}
  while #trail > 0 do
    local count = 0
    for d = 1, 4 do
      local nextX, nextY = x + stepX[d], y + stepY[d]
      if nextX > 1 and nextX < 31 and nextY > 1 and nextY < 31 and cell[nextX][nextY] == "wall" then
        count = count + 1
        choices[count] = d
      end
    end
    if count == 0 then
      y = table.remove(trail)
      x = table.remove(trail)
      deadEnds = deadEnds + x
    else
      table.insert(trail, x)
      table.insert(trail, y)
      seed = (seed * 75 + 74) % 65537
      local d = choices[seed % count + 1]
      cell[x + stepX[d] // 2][y + stepY[d] // 2] = "path"
      x, y = x + stepX[d], y + stepY[d]
      cell[x][y] = "path"
    end
  end
end
print(deadEnds)
