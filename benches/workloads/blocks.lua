local seed, cleared, well = 13, 0, {}
local function emptyRow() return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0} end
local function emptyWell()
  for y = 1, 16 do well[y] = emptyRow() end
end
local function tryRow(row, column, width)
  local fits = 1
  for x = column, column + width - 1 do
    if well[row + 1][x] ~= 0 then fits = 0 end
  end
  return fits
end
emptyWell()
for _ = 1, tonumber(arg[1]) do
  seed = (seed * 75 + 74) % 65537
  local width, bestRow, bestColumn = seed % 3 + 1, 0, 0
  for column = 1, 11 - width do
    local row, fits = 0, 1
    while fits == 1 and row < 16 do
      fits = tryRow(row, column, width)
      row = row + fits
    end
    if row > bestRow then bestRow, bestColumn = row, column end
  end
  if bestRow == 0 then emptyWell() else
    local filled = 0
    for x = 1, 10 do
      if x >= bestColumn and x < bestColumn + width then well[bestRow][x] = width end
      if well[bestRow][x] ~= 0 then filled = filled + 1 end
    end
    if filled == 10 then
      for y = bestRow, 2, -1 do well[y] = well[y - 1] end
      well[1] = emptyRow()
      cleared = cleared + 1
    end
  end
end
print(cleared)
