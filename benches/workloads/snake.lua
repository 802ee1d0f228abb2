local xs, ys, seed, apples = {}, {}, 7, 0
local length, appleX, appleY
local function newSnake()
  length = 8
  for i = 1, length do xs[i] = 20 - i; ys[i] = 15 end
end
local function newApple()
  seed = (seed * 75 + 74) % 65537
  appleX, appleY = seed % 40 + 1, seed % 29 + 1
end
newSnake()
newApple()
for _ = 1, tonumber(arg[1]) do
  local direction
  if xs[1] < appleX then direction = "Right"
  elseif xs[1] > appleX then direction = "Left"
  elseif ys[1] < appleY then direction = "Down"
  else direction = "Up" end
  for i = length, 2, -1 do xs[i] = xs[i - 1]; ys[i] = ys[i - 1] end
  if direction == "Right" then xs[1] = xs[1] + 1
  elseif direction == "Left" then xs[1] = xs[1] - 1
  elseif direction == "Down" then ys[1] = ys[1] + 1
  else ys[1] = ys[1] - 1 end
  local bitten = false
  for i = 4, length do
    if xs[i] == xs[1] and ys[i] == ys[1] then bitten = true end
  end
  if bitten then newSnake()
  elseif xs[1] == appleX and ys[1] == appleY then length = length + 1; apples = apples + 1; newApple() end
end
print(apples)
