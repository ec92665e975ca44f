/** The catalogue. Prices are in cents, and each id names a picture in /images. */
export const products = [
  {
    id: "speckled-mug",
    name: "Speckled Mug",
    price: 1800,
    description:
      "A generous stoneware mug with a speckled oat glaze and a bare clay foot. Holds 350 ml.",
  },
  {
    id: "terracotta-planter",
    name: "Terracotta Planter",
    price: 2400,
    description:
      "Unglazed clay that lets roots breathe, with a drainage hole and a matching saucer.",
  },
  {
    id: "boston-fern",
    name: "Boston Fern",
    price: 3200,
    description: "Soft, arching fronds in a cream pot. Happiest in gentle light with damp soil.",
  },
  {
    id: "stoneware-bowl",
    name: "Stoneware Bowl",
    price: 2200,
    description:
      "A deep everyday bowl, dipped in a slate blue glaze. Safe in the oven and the dishwasher.",
  },
  {
    id: "bud-vase",
    name: "Bud Vase",
    price: 1600,
    description: "A narrow neck and a round belly, just right for a stem or two from the garden.",
  },
  {
    id: "watering-can",
    name: "Watering Can",
    price: 2800,
    description:
      "Enamelled steel with a long spout and a brass rose for a fine shower. Holds 1.5 litres.",
  },
];

export const findProduct = (id) => products.find((product) => product.id === id);

export const formatPrice = (cents) => `$${(cents / 100).toFixed(2)}`;
