double sum_of_squares(int count)
{
    double total = 0;
    for (int number = 0; number < count; ++number)
        total += (double)number * number;
    return total;
}
